"""What two devices disagree about, and what each of them has there."""

from scorekeeper import words
from scorekeeper.actions.events import Conflict
from scorekeeper.game import Game, Round
from scorekeeper.words import _, rules


def subject(conflict: Conflict, game: Game) -> str:
    number = conflict.number
    if conflict.player is not None:
        name = game.player(conflict.player).name
        return _("Round %(number)s, the bid of %(name)s", number=number, name=name)
    return {
        "tricks": _("Round %(number)s, the tricks", number=number),
        "trump": _("Round %(number)s, trump", number=number),
        "rule": _("Round %(number)s, which would break a rule if mixed", number=number),
        "round": _("Round %(number)s, the deal", number=number),
        "plan": _("Coming rounds"),
        "game": _("The whole game"),
    }[conflict.kind]


def version(conflict: Conflict, game: Game) -> str:
    if conflict.kind == "game":
        return _game(game)
    if conflict.kind == "plan":
        return " ".join(map(str, game.cards[conflict.number :])) or "–"
    if conflict.number > len(game.rounds):
        return _("Not played")
    round = game.round(conflict.number)
    if conflict.player is not None:
        return str(round.bids.get(conflict.player, "–"))
    if conflict.kind == "trump":
        return rules.trump_name(round.trump)
    return _by_name(game, round.tricks) if conflict.kind == "tricks" else _round(game, round)


def overruled(conflict: Conflict, before: Game, after: Game) -> str:
    facts = {"new": version(conflict, after), "old": version(conflict, before)}
    return _("%(subject)s: %(new)s, not %(old)s", subject=subject(conflict, after), **facts)


def _game(game: Game) -> str:
    totals = _by_name(game, game.totals())
    so_far = _("After %(played)s of %(all)s rounds", played=game.number - 1, all=len(game.rounds))
    return f"{so_far}: {totals}" + (f". {_round(game, game.current)}" if game.current else "")


def _round(game: Game, round: Round) -> str:
    taken = round.taken or round.tapped
    hands = [
        f"{player.name} {round.bids.get(player.id, '–')}"
        + (f"→{taken[player.id]}" if player.id in taken else "")
        + (f" ({round.written[player.id]})" if round.written else "")
        for player in game.bidding_order(round)
    ]
    deal = [words.cards(round.cards), _("%(name)s deals", name=game.player(round.dealer).name)]
    trump = [rules.trump_name(round.trump)] if round.trump else []
    return " · ".join([*deal, *trump, ", ".join(hands)])


def _by_name(game: Game, numbers: dict[int, int]) -> str:
    return ", ".join(f"{p.name} {numbers[p.id]}" for p in game.players if p.id in numbers)
