"""What the play screen is told about a game, so that its script holds no rule of its own."""

from collections.abc import Iterable

from scorekeeper.game import Game, Round
from scorekeeper.store.revisions import Change
from scorekeeper.words.changes import describe


def facts(game: Game, number: int) -> dict[str, object]:
    """The numbers that the script adds and compares, and the round's entries so far."""
    round = game.round(number)
    return {
        "number": number,
        "cards": round.cards,
        "players": [{"id": p.id, "name": p.name} for p in game.bidding_order(round)],
        "dealer": round.dealer,
        "inTurn": game.rules.in_turn,
        "forbiddenTotal": game.rules.forbidden_total(round.cards),
        "fixedTrump": game.rules.fixed_trump(number),
        "entries": entries(round),
    }


def steps(game: Game, undoable: Iterable[Change]) -> list[dict[str, object]]:
    """This round's entries as each Undo would leave them, latest last, so Undo need not wait."""
    found = []
    for change in undoable:
        said = describe(change.action, change.before, change.after)
        found.append(entries(change.after.current) | {"said": said})
        if change.action["do"] not in ("bid", "trump"):
            break
        game = change.before
    else:
        found.append(entries(game.current) | {"said": ""})
    return found[::-1]


def entries(round: Round | None) -> dict[str, object]:
    if not round:
        return {}
    skipped = [player for player, hand in round.hands.items() if hand.skipped]
    return {"bids": round.bids, "skipped": skipped, "trump": round.trump}
