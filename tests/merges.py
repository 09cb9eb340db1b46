"""What must hold for every merge. It takes a game apart without the merge's code."""

from pydantic_core import to_jsonable_python

from scorekeeper.files import whole_game
from scorekeeper.game.model import FACTS
from scorekeeper.words import conflicts


def units(game):
    """What somebody has entered, by where it stands. What is derived is left out."""
    found = {(fact,): getattr(game, fact) for fact in FACTS}
    found |= {("rule", name): value for name, value in vars(game.rules).items()}
    found["plan",] = game.cards
    for player in game.players:
        found["name", player.id] = player.name
        found["start", player.id] = "lowest" if player.on_lowest else player.start
        found["leaves", player.id] = (player.gone, player.leaves)
    for number, round in enumerate(game.rounds, 1):
        found |= {("bid", number, player_id): bid for player_id, bid in round.bids.items()}
        found |= {("took", number, player_id): count for player_id, count in round.tapped.items()}
        found["trump", number] = round.trump
        found |= {("points", number, one): points for one, points in round.adjustments.items()}
        found["tricks", number] = round.taken or None
        found["written", number] = round.written or None
        if round.begun:
            found["deal", number] = (round.cards, set(round.hands))
            found["dealer", number] = round.dealer
    return {place: value for place, value in found.items() if value is not None}


def check_question(merge):
    for conflict in conflicts.question(merge)["conflicts"]:
        assert conflict["ours"] != conflict["theirs"], conflict
    for conflict in merge.open:
        if conflict.kind == "tricks":
            for round in (game.round(conflict.number) for game in (merge.ours, merge.theirs)):
                assert round.slipped or sum(round.tricks.values()) == round.cards


def check_result(base, merge):
    sides = {"ours": merge.ours, "theirs": merge.theirs}
    result = merge.game
    assert whole_game.checked(to_jsonable_python(result)) == result
    assert not result.finished or merge.ours.finished or merge.theirs.finished

    for number, round in enumerate(result.rounds, 1):
        assert all(result.player(player_id).is_there(number) for player_id in round.hands)

    for place, value in units(result).items():
        if place != ("plan",):
            assert any(_has(game, place, value) for game in sides.values()), ("made up", place)
    begun = sum(round.begun for round in result.rounds)  # Each of those is a unit of its own.
    assert _coming(result, begun) in [_coming(game, begun) for game in sides.values()], "made up"

    guests_stay = {("leaves", player.id): (False, 0) for player in result.players}
    before = guests_stay | units(base) | _planned_dealers(base) if base else {}
    for side in sides.keys() - merge.losers:
        for place, value in units(sides[side]).items():
            if value != before.get(place) and not _is_absent_dealer(result, place, value):
                assert _has(result, place, value), ("dropped", side, place)

    notices = conflicts.overruled(merge.overruled, merge.theirs, result)
    assert notices or all(conflict.kind == "bid" for conflict in merge.overruled)


def _coming(game, begun):
    return len(game.rounds), game.cards[begun:]


def _planned_dealers(game):
    """Bidding under the dealer whose turn it was does not enter a dealer."""
    return {("dealer", number): round.dealer for number, round in enumerate(game.rounds, 1)}


def _is_absent_dealer(game, place, dealer):
    """The other side had them sit out, so the deal passes on."""
    kind, *where = place
    return (
        kind == "dealer" and where[0] <= len(game.rounds) and dealer not in game.round(*where).hands
    )


def _has(game, place, value):
    """Tricks count as the pad shows them, tapped or scored. So does a dealer, bid under or not."""
    kind, *where = place
    if kind in ("took", "tricks", "dealer") and where[0] <= len(game.rounds):
        round = game.round(where[0])
        if kind == "took":
            return round.tricks.get(where[1]) == value
        return value == (round.tricks if kind == "tricks" else round.dealer)
    return units(game).get(place) == value
