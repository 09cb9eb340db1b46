from playwright.sync_api import expect

from tests.games import STREAKS, played, rule_points, table, totals, with_round


def streaks_on_the_sheet(tablet):
    return tablet.page.locator(".sheet tbody small:not(:empty)")


def test_the_tablet_counts_them_alone_and_a_correction_moves_them(tablet, laptop):
    path = laptop.store(table(2, [2] * 5, streaks=STREAKS))
    tablet.open(path).sees("For every 2 bids made in a row: +5.")
    tablet.context.set_offline(True)
    tablet.bid(Anne=0, Bjørn=0)
    tablet.score(Bjørn=2)
    tablet.sees("One round from a streak: Anne +5 if made. Bjørn −10 if missed.")
    tablet.bid(Bjørn=0, Anne=0)
    tablet.score(Bjørn=2)
    tablet.sees_totals(25, -6)
    expect(streaks_on_the_sheet(tablet)).to_have_text(["[+5]", "[−10]"])
    expect(tablet.page.get_by_text("One round from")).to_be_hidden()

    tablet.follow("Correct round 1")
    tablet.bid(Anne=1)
    tablet.press("Save")
    tablet.sees_totals(10, -6)
    expect(streaks_on_the_sheet(tablet)).to_have_text(["[−10]"])
    tablet.context.set_offline(False)
    laptop.comes_to_have(lambda: totals(laptop.game(path)), {"Anne": 10, "Bjørn": -6})


def test_a_table_with_no_streak_rule_sees_nothing_of_them(tablet, laptop):
    tablet.open(laptop.store(played(table(), 4))).wait_until_drawn()
    assert "streak" not in tablet.page.locator("body").inner_text().lower()


def test_the_totals_of_a_sheet_that_is_typed_in_have_them(tablet, laptop):
    game = played(table(3, [2, 2, 1, 2, 2, 2], streaks=STREAKS))
    tablet.open(f"{laptop.store(game)}/type")
    assert rule_points(game, "streaks")
    under_bids = ""
    expected = [*map(str, totals(game).values()), under_bids]
    expect(tablet.page.locator("tfoot td")).to_have_text(expected)


def test_a_total_with_a_streak_in_it_has_a_key(tablet, laptop):
    path = laptop.store(table(2, [2], streaks=STREAKS))
    tablet.open(path).visit(f"{path}/type?has=bids").page.keyboard.type("2")
    keys = ["-30", "-29", "-10", "-9", "0", "1", "12", "17"]
    expect(tablet.page.locator(".likely button")).to_have_text(keys)


def test_changing_the_scoring_shows_that_the_streaks_stay(tablet, laptop):
    tablet.open(laptop.store(table(2, [2] * 5, streaks=STREAKS))).menu("Change the scoring")
    expect(tablet.page.locator(".card:visible")).to_contain_text("2 bids made in a row: +5.")


def test_those_with_the_same_at_stake_share_a_sentence(tablet, laptop):
    game = with_round(table(3, [2, 2, 1], streaks=STREAKS), [0, 0, 0], [0, 2, 0])
    tablet.open(laptop.store(game))
    tablet.sees("One round from a streak: Anne and Cato +5 if made. Bjørn −10 if missed.")
