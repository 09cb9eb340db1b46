"""Telling whether one game is another played further, where they have no revision in common."""

from dataclasses import replace

from scorekeeper.game import FACTS, Game, Round


def is_played_further(longer: Game, shorter: Game) -> bool:
    """It has all that was entered in the shorter one, and more play."""
    if _progress(longer) <= _progress(shorter) or not _is_same_table(longer, shorter):
        return False
    missing = shorter.rounds[len(longer.rounds) :]
    if any(round.begun or round.adjustments for round in missing):
        return False
    return all(map(_has_all_of, longer.rounds, shorter.rounds))


def _progress(game: Game) -> tuple[int, int]:
    round = game.current
    entries = len(round.bids) + len(round.tapped) + bool(round.trump) if round else 0
    return game.number, entries


def _is_same_table(longer: Game, shorter: Game) -> bool:
    """Guests may have come since, with another deck for them."""

    def players(game: Game) -> set[tuple[int, str, int | None]]:
        return {
            (player.id, player.name, None if player.on_lowest else player.start)
            for player in game.players
        }

    has_same_facts = all(getattr(longer, fact) == getattr(shorter, fact) for fact in FACTS)
    has_same_rules = replace(shorter.rules, decks=longer.rules.decks) == longer.rules
    return has_same_facts and has_same_rules and players(shorter) <= players(longer)


def _has_all_of(later: Round, earlier: Round) -> bool:
    if earlier.scored:
        return later == earlier
    if earlier.begun and (later.cards, later.dealer) != (earlier.cards, earlier.dealer):
        return False
    return (
        earlier.bids.items() <= later.bids.items()
        and earlier.tapped.items() <= later.tricks.items()
        and earlier.adjustments.items() <= later.adjustments.items()
        and earlier.trump in (None, later.trump)
    )
