"""Telling whether one game is another played further, where they have no revision in common."""

from dataclasses import replace

from scorekeeper.game import FACTS, Game, Round


def is_played_further(longer: Game, shorter: Game) -> bool:
    """It has all that was entered in the shorter one, and more play."""
    if _progress(longer) <= _progress(shorter) or not _is_same_table(longer, shorter):
        return False
    if longer.cards != shorter.cards and not longer.finished:  # Either may have the newer plan.
        return False
    missing = shorter.rounds[len(longer.rounds) :]
    if any(round.begun or round.adjustments for round in missing):
        return False
    guests = {player.id for player in longer.players} - {player.id for player in shorter.players}
    return all(
        _has_all_of(later, earlier) and later.hands.keys() - guests <= earlier.hands.keys()
        for later, earlier in zip(longer.rounds, shorter.rounds, strict=False)
    )


def _progress(game: Game) -> tuple[int, int]:
    round = game.current
    entries = len(round.bids) + len(round.tapped) + bool(round.trump) if round else 0
    return game.number, entries


def _is_same_table(longer: Game, shorter: Game) -> bool:
    """Guests may have come since, with another deck for them."""

    def seats(game: Game) -> list[tuple[int, str, int | None]]:
        return [
            (player.id, player.name, None if player.on_lowest else player.start)
            for player in game.players
        ]

    earlier_seats = seats(shorter)
    without_guests = [seat for seat in seats(longer) if seat in earlier_seats]
    has_same_facts = all(getattr(longer, fact) == getattr(shorter, fact) for fact in FACTS)
    has_same_rules = replace(shorter.rules, decks=longer.rules.decks) == longer.rules
    return has_same_facts and has_same_rules and without_guests == earlier_seats


def _has_all_of(later: Round, earlier: Round) -> bool:
    if earlier.scored:
        return later == earlier
    if earlier.begun and (later.cards, later.dealer) != (earlier.cards, earlier.dealer):
        return False
    return (
        earlier.redeals <= later.redeals
        and earlier.bids.items() <= later.bids.items()
        and earlier.tapped.items() <= later.tricks.items()
        and earlier.adjustments.items() <= later.adjustments.items()
        and earlier.trump in (None, later.trump)
    )
