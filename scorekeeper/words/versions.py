"""Text that describes one version of a game: a side of a conflict, or a copy in a file."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import zip_longest

from scorekeeper import words
from scorekeeper.game.actions.events import Conflict
from scorekeeper.game.model import FACTS, Game, Player, Round
from scorekeeper.game.rules import POINTS_RULES
from scorekeeper.words import N_, _, gettext, play, points_rules, rules

NOTHING = "–"
_FACTS = {"title": N_("Title"), "date": N_("Date"), "group": N_("Group")}
_MOST_LISTED = 12  # Coming rounds.
_MOST_DIFFERENCES = 5
_MOST_DISPUTED = 3


def side_by_side(conflict: Conflict, ours: Game, theirs: Game) -> tuple[str, str]:
    """Each side's text, in lines. If they read alike, the first thing that differs is added."""
    if conflict.kind == "deleted":
        return _("Bring it back"), _("Leave it deleted")
    our_text, their_text = of(conflict, ours), of(conflict, theirs)
    if our_text == their_text:
        for our_line, their_line in zip_longest(
            _details(ours), _details(theirs), fillvalue=NOTHING
        ):
            if our_line != their_line:
                return f"{our_text}\n{our_line}", f"{their_text}\n{their_line}"
    return our_text, their_text


def outline(game: Game) -> str:
    """A whole game, in lines."""
    lines = [_("Totals:"), *_by_name(game, game.totals())] if game.played else []
    return "\n".join(filter(None, [_heading(game), _progress(game), *lines]))


def totals(game: Game) -> dict[str, int]:
    """The totals by name, in seat order."""
    return {standing.player.name: standing.total for standing in game.standings()}


def in_one_line(game: Game) -> str:
    return words.dotted(_heading(game), _progress(game), ", ".join(_by_name(game, game.totals())))


def disputed_entries(copy: Game, other: Game) -> list[str]:
    """The first few entries of `copy` that `other` lacks, in the rounds that both have begun."""
    if copy.result_only or other.result_only or set(copy.names) != set(other.names):
        return []  # The totals show all that differs.
    begun = min(sum(round.begun for round in game.rounds) for game in (copy, other))
    copy, other = (replace(game, rounds=game.rounds[:begun]) for game in (copy, other))
    return differences(copy, other)[:_MOST_DISPUTED]


def differences(version: Game, game: Game) -> list[str]:
    """The first few things that were entered in the version, and that the game does not have."""
    shared = set(_details(game))
    shared |= {line.rpartition(", ")[0] for line in shared}  # A bid that has since got its tricks.
    entered = (line for line in _details(version) if not line.endswith(f" {NOTHING}"))
    own = [line for line in entered if line not in shared]
    return own[:_MOST_DIFFERENCES]


def of(conflict: Conflict, game: Game) -> str:
    match conflict.kind:
        case "game":
            return outline(game)
        case "fact":
            return _fact(game, conflict.field)
        case "house_rule":
            return _house_rule(game, conflict.field)
        case "seats":
            return ", ".join(game.names)
        case "name" | "start" | "leaves":
            player = player_in(conflict, game)
            return _of_player(conflict, player) if player else NOTHING
    if conflict.kind == "plan" or conflict.number > len(game.rounds):
        return _plan(game, after=min(conflict.number, len(game.rounds)))
    return _of_round(conflict, game, game.round(conflict.number))


def _of_player(conflict: Conflict, player: Player) -> str:
    if conflict.kind == "start":
        return _("the lowest total") if player.on_lowest else str(player.start)
    if conflict.kind == "leaves":
        return _leaving(player)
    return player.name


def _of_round(conflict: Conflict, game: Game, round: Round) -> str:
    player_id = -1 if conflict.player is None else conflict.player
    match conflict.kind:
        case "bid":
            return str(round.bids.get(player_id, NOTHING))
        case "took":
            return str((round.taken or round.tapped).get(player_id, _("As bid")))
        case "rule":
            return "\n".join(_by_name(game, round.bids))
        case "tricks":
            return "\n".join(_by_name(game, round.tricks))
        case "trump":
            return rules.trump_name(round.trump)
        case "dealer":
            return game.player(round.dealer).name
        case "points":
            adjustments = round.adjustments.items()
            disputed = {
                owner: points for owner, points in adjustments if conflict.player in (None, owner)
            }
            return play.signed_points(game, disputed) or NOTHING
        case "score":
            return "\n".join([*_score(game, round), *_since(game, conflict.number)])
    return "\n".join([_deal(game, round), *_hands(game, round), *_since(game, conflict.number)])


def _score(game: Game, round: Round) -> Iterator[str]:
    yield _("Yes, it is scored") if round.scored else _("No, not yet")
    for player in game.players:
        if tricks := _tricks(round, player):
            yield f"{words.isolated(player.name)} {tricks}"


def _since(game: Game, round_number: int) -> Iterator[str]:
    """How far the game has come, with any bids in a later round."""
    yield _progress(game)
    if game.current and game.number > round_number:
        for player in game.players:
            if (bid := game.current.bids.get(player.id)) is not None:
                yield _("%(name)s bid %(bid)s", name=player.name, bid=bid)


def _details(game: Game) -> Iterator[str]:
    """A line for every detail by which a player could tell two games apart."""
    yield from (_fact(game, fact) for fact in FACTS)
    yield ", ".join(game.names)
    for player in game.players:
        start = play.phrase("startsOn", start=player.start)
        yield f"{player.name}: {start}"
        yield f"{player.name}: {_leaving(player)}"
    for number, round in enumerate(game.rounds, 1):
        heading = play.phrase("round", number=number)
        yield f"{heading}: {_deal(game, round)}"
        yield from (f"{heading}: {hand}" for hand in _hands(game, round))
        yield f"{heading}: {play.signed_points(game, round.adjustments) or NOTHING}"
    yield from (sentence for _heading, sentence in rules.in_force(game.rules))
    yield _house_rule(game, "schedule")


def _heading(game: Game) -> str:
    date = words.long_date(game.date) if game.date else ""
    return words.dotted(game.title, date)


def _progress(game: Game) -> str:
    if game.result_only:
        return _("Only the result")
    if game.finished:
        return _("Finished after %(rounds)s", rounds=words.rounds(len(game.rounds)))
    return _("At round %(number)s of %(all)s", number=game.number, all=len(game.rounds))


def _plan(game: Game, after: int) -> str:
    coming = game.cards[after:]
    if not coming:
        return _("The game ends after round %(number)s", number=len(game.rounds))
    listed = " ".join(map(str, coming[:_MOST_LISTED])) + (" …" if coming[_MOST_LISTED:] else "")
    return _("%(rounds)s more: %(cards)s", rounds=words.rounds(len(coming)), cards=listed)


def _fact(game: Game, fact: str) -> str:
    value = getattr(game, fact)
    text = words.long_date(value) if fact == "date" and value else value
    label = gettext(_FACTS.get(fact, fact))
    return f"{label}: {text or NOTHING}"


def _house_rule(game: Game, rule: str) -> str:
    match rule:
        case "scoring":
            return rules.scoring(game.rules.scoring)
        case _ if rule in POINTS_RULES:
            return points_rules.sentences(game.rules).get(rule, NOTHING)
        case "decks" | "deck_size" | "whole_deck":
            return rules.deck(game.rules)
        case "schedule":
            return rules.schedule(game.rules.schedule) if game.rules.schedule else NOTHING
    return " ".join(sentence for _heading, sentence in rules.in_force(game.rules))


def _leaving(player: Player) -> str:
    if not player.gone:
        return _("Stays to the end")
    return _("Goes home before round %(number)s", number=player.leaves)


def _deal(game: Game, round: Round) -> str:
    parts = [words.cards(round.cards)] if round.cards else []  # An old sheet may not say.
    parts.append(play.phrase("dealer", name=game.player(round.dealer).name))
    if round.trump:
        parts.append(rules.trump_name(round.trump))
    return " · ".join(parts)


def _hands(game: Game, round: Round) -> Iterator[str]:
    """A line for everybody who has a hand."""
    for player in game.players:
        if player.id not in round.hands:
            continue
        parts = [_("bid %(bid)s", bid=round.bids.get(player.id, NOTHING))]
        if tricks := _tricks(round, player):
            parts.append(tricks)
        if player.id in round.written:
            parts.append(_("scored %(points)s", points=round.written[player.id]))
        yield f"{player.name} {', '.join(parts)}"


def _tricks(round: Round, player: Player) -> str | None:
    if player.id in round.taken:
        return _("took %(tricks)s", tricks=round.taken[player.id])
    if player.id in round.tapped:
        return _("took %(tricks)s so far", tricks=round.tapped[player.id])
    return None


def player_in(conflict: Conflict, game: Game) -> Player | None:
    return next((player for player in game.players if player.id == conflict.player), None)


def _by_name(game: Game, numbers: Mapping[int, int]) -> list[str]:
    players = [player for player in game.players if player.id in numbers]
    return [f"{player.name} {numbers[player.id]}" for player in players]
