"""One evening in which everything happens. A made bid is 10 and its tricks; a miss, its tricks."""

from playwright.sync_api import expect

from scorekeeper.store import catalogue


def test_an_evening_that_bends(tablet, laptop):
    tablet.set_up(["Anne", "Bjørn", "Cato", "Dina"], cards=12)
    tablet.press("Start game")

    # The wrong person dealt, with too few cards, and then had to deal again.
    tablet.menu("Deal and rounds")
    tablet.pick("Dealer", "Anne")
    tablet.fill("Cards each", 11)
    tablet.press("Save the deal")
    tablet.sees("Anne deals")
    tablet.bid(Bjørn=4)
    tablet.menu("Deal and rounds")
    tablet.press("Deal again")
    tablet.sees("0 of 11 tricks bid")
    tablet.bid(Bjørn=5, Cato=5, Anne=0)
    tablet.score(Dina=1)
    tablet.sees_totals(10, 15, 15, 1)

    # It was Anne who took that trick.
    tablet.page.get_by_role("table", name="Score sheet").locator("tbody td").first.tap()
    tablet.took(Anne=1)
    tablet.press("Save")
    tablet.sees("The tricks add up to 12, but must add up to 11.")
    tablet.took(Dina=0)
    tablet.press("Save")
    tablet.sees_totals(1, 15, 15, 10)
    tablet.sees("11*")

    # Even arrives, and the deck has too few cards.
    tablet.menu("Players")
    tablet.fill("Name", "Even")
    tablet.pick("Sits left of", "Anne")
    tablet.page.get_by_label("The lowest total").check()
    tablet.press("Add the player")
    tablet.sees("Even deals")
    tablet.sees("The deck has too few cards")
    tablet.press("Deal fewer")
    tablet.sees("10 cards")
    tablet.bid(Bjørn=9, Anne=0)
    tablet.number("Bid for Even", 1).tap(force=True)
    tablet.press("It was played that way")
    tablet.score()
    tablet.sees_totals(11, 12, 34, 25, 20)

    # A fine, and Cato sits one out.
    tablet.menu("Bonuses and fines")
    tablet.fill("Bjørn", -4)
    tablet.press("Save")
    tablet.menu("Players")
    tablet.pick("Who", "Cato")
    tablet.press("Sits out round")
    tablet.menu("Deal and rounds")
    tablet.fill("Cards in each", "9 8 7 6 5")
    tablet.press("Save the rounds")
    tablet.sees("Round 3 of 8")
    tablet.bid(Dina=3, Bjørn=0)
    tablet.score(Anne=7)
    tablet.sees_totals(18, 22, 40, 25, 33)

    # Dina moves, Even goes home, and it is getting late.
    tablet.menu("Players")
    tablet.pick("Who moves", "Dina")
    tablet.pick("To the left of", "Bjørn")
    tablet.press("Move")
    tablet.menu("Players")
    tablet.pick("Who", "Even")
    tablet.press("Goes home")
    tablet.menu("Shorten the game")
    tablet.sees("Round 4 of 7")
    tablet.press("Undo The game was shortened")
    tablet.press("Redo The game was shortened")
    tablet.sees("Dina deals")
    tablet.bid(Anne=9, Dina=7)
    tablet.score(Anne=2)
    tablet.menu("End now")
    tablet.sees("Bjørn and Dina share the win with 50")

    tablet.press("Break the tie")
    tablet.bid(Dina=9, Cato=1)
    tablet.score(Cato=0)
    tablet.sees("Dina wins with 69")

    # They had meant to give nothing for a miss, and Anne spells it Ane.
    tablet.menu("Change the scoring")
    tablet.pick("Scoring", "Exact only: nothing for a miss")
    tablet.sees("A missed bid gives 0 points.")
    tablet.press("Save")
    tablet.menu("Names, title and date")
    tablet.fill("Player 1", "Ane")
    tablet.press("Save")
    tablet.sees_totals(20, 22, 60, 69, 35)

    tablet.menu("Delete the game")
    tablet.press("Delete the game")
    laptop.comes_to_have(lambda: catalogue.ids(laptop.db), [])
    tablet.press("Bring back")
    tablet.menu("Log")
    log = tablet.page.get_by_role("main")
    expect(log).to_contain_text("Round 1 corrected: Dina took 0, not 1; Anne took 1, not 0")
    expect(log).to_contain_text("Undone: The game was shortened")
    tablet.follow("Back to the game")
    tablet.press("Play again")
    tablet.sees("Ane deals")
    tablet.sees_totals(0, 0, 0, 0)
