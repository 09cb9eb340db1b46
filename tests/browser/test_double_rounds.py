from playwright.sync_api import expect

from tests.games import played, table, totals


def test_the_tablet_counts_them_with_no_laptop(tablet, laptop):
    path = laptop.store(table(2, [3] * 3, double_rounds=(2,)))
    tablet.open(path).sees("count twice in round 2")
    expect(tablet.page.locator(".sheet .rule-marks")).to_have_text(["", "×2", ""])
    tablet.context.set_offline(True)
    tablet.bid(Anne=2, Bjørn=0)
    tablet.score(Bjørn=1)
    tablet.sees("This round counts double.")
    tablet.bid(Bjørn=0, Anne=2)
    tablet.score(Bjørn=1)
    tablet.sees_totals(36, 3)
    expect(tablet.page.locator(".sheet tbody td small:not(:empty)")).to_have_text(["[+12]", "[+1]"])
    expect(tablet.page.get_by_text("This round counts double.")).to_be_hidden()
    tablet.context.set_offline(False)
    laptop.comes_to_have(lambda: totals(laptop.game(path)), {"Anne": 36, "Bjørn": 3})


def test_the_rule_is_added_during_a_game_and_outlasts_another_preset(tablet, laptop):
    path = laptop.store(table(2, [3] * 3))
    tablet.open(path).bid(Anne=2, Bjørn=0)
    tablet.score(Bjørn=1)
    tablet.menu("Change the scoring")
    tablet.sees("The other rules are streaks and double rounds.")
    tablet.follow("Our own numbers, and more rules")
    tablet.page.get_by_text("Rounds that count double").click()
    tablet.field("The numbers of the rounds").fill("3, 1, 3")
    tablet.sees("count twice in rounds 1 and 3")
    tablet.press("Save")
    tablet.sees_totals(24, 2)

    tablet.menu("Change the scoring")
    tablet.field("Scoring").select_option("five")
    tablet.press("Save")
    tablet.sees_totals(14, -2)
    laptop.comes_to_have(lambda: totals(laptop.game(path)), {"Anne": 14, "Bjørn": -2})
    assert laptop.game(path).rules.double_rounds == (1, 3)


def test_the_totals_of_a_sheet_that_is_typed_in_have_them(tablet, laptop):
    game = played(table(3, [2, 2, 1], double_rounds=(1, 3)))
    tablet.open(f"{laptop.store(game)}/type")
    under_bids = ""
    expected = [*map(str, totals(game).values()), under_bids]
    expect(tablet.page.locator("tfoot td")).to_have_text(expected)


def test_the_keys_for_a_total_are_doubled(tablet, laptop):
    path = laptop.store(table(2, [2], double_rounds=(1,)))
    tablet.open(path).visit(f"{path}/type?has=bids").page.keyboard.type("2")
    expect(tablet.page.locator(".likely button")).to_have_text(["0", "2", "24"])


def test_the_pad_says_so_when_the_game_has_lost_its_double_round(tablet, laptop):
    tablet.open(laptop.store(played(table(2, [3, 2, 1, 2, 3], double_rounds=(5,)), 1)))
    tablet.menu("Shorten the game")
    tablet.sees("Round 5 was to count double, but the last round is 3.")
