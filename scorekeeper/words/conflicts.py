"""What two devices disagree about, and what each of them has there."""

from scorekeeper import words
from scorekeeper.actions.events import Conflict
from scorekeeper.game import Game, Player, Round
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
    return _(
        "%(subject)s: %(new)s, not %(old)s",
        subject=subject(conflict, after),
        new=version(conflict, after),
        old=version(conflict, before),
    )


def _game(game: Game) -> str:
    so_far = _("After %(played)s of %(all)s rounds", played=game.number - 1, all=len(game.rounds))
    text = f"{so_far}: {_by_name(game, game.totals())}"
    return f"{text}. {_round(game, game.current)}" if game.current else text


def _round(game: Game, round: Round) -> str:
    parts = [words.cards(round.cards), _("%(name)s deals", name=game.player(round.dealer).name)]
    if round.trump:
        parts.append(rules.trump_name(round.trump))
    parts.append(", ".join(_hand(round, player) for player in game.bidding_order(round)))
    return " · ".join(parts)


def _hand(round: Round, player: Player) -> str:
    text = f"{player.name} {round.bids.get(player.id, '–')}"
    tricks = round.taken or round.tapped
    if player.id in tricks:
        text += f"→{tricks[player.id]}"
    if round.written:
        text += f" ({round.written[player.id]})"
    return text


def _by_name(game: Game, numbers: dict[int, int]) -> str:
    players = [player for player in game.players if player.id in numbers]
    return ", ".join(f"{player.name} {numbers[player.id]}" for player in players)
