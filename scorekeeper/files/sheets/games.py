"""From a game as a table has it written to the game itself, with notes on all that did not fit."""

import datetime
import re
from contextlib import suppress
from dataclasses import replace
from difflib import SequenceMatcher
from itertools import combinations

from scorekeeper import words
from scorekeeper.files import gamefile, typed
from scorekeeper.files.convert import to_loaded
from scorekeeper.files.found import Loaded, Topic
from scorekeeper.files.schema import ID_PATTERN, GameFile, RoundFile
from scorekeeper.files.sheets import points, totals, vocabulary
from scorekeeper.files.sheets.hands import WrittenGame, WrittenHand, WrittenRound
from scorekeeper.files.sheets.points import Difference, Points
from scorekeeper.files.sheets.reading import Columns
from scorekeeper.game import name_key
from scorekeeper.refusal import Refusal, Remark, located
from scorekeeper.rules import limits

_MOST_NOTES_ON_HANDS = 12
_ALIKE = 0.75  # As much as one wrong letter in four.


def to_game(written: WrittenGame, labels: dict[str, str]) -> Loaded:
    """`labels` is what the lines around the table say. The game's own rows come before it."""
    with located(row=written.line):
        limits.within(limits.PLAYERS, len(written.names), "player_count")
    notes = _absences(written)
    if points.are_uncomputed(written):
        notes += _without_scores(written)
    all_points = points.per_round(written)
    last_played = points.last_played(written, all_points)
    own_points = {number: gains for number, gains in all_points.items() if number <= last_played}
    unplayed = {number: gains for number, gains in all_points.items() if number > last_played}
    if unplayed:
        lines = sorted(written.rounds[number].line for number in unplayed)
        notes.append(Remark("points_not_played", rows=lines))

    notes += _lone_scores_filled(written, own_points)

    file = _game_file(written, own_points, labels, notes)
    loaded = to_loaded(file)
    for remark in loaded.slips + loaded.warnings:
        remark.facts["row"] = written.rounds[int(str(remark.facts["round"]))].line

    game = totals.with_one_off_rows(loaded.game, written, notes)
    sums = [] if written.is_result else totals.sums_of_points(game, written, unplayed)
    if not file.rules:
        scoring = (
            points.best_scoring(game, own_points)
            if own_points
            else totals.preset_giving(game, sums)
        )
        game = game.with_scoring(scoring)
        notes += points.scoring_notes(scoring)
    notes += _notes_on("unlikely_gain", points.unlikely_gains(game), written)
    if any(hand.points is not None for hand in written.all_hands):  # Or else the totals tell.
        notes += _notes_on("own_points", points.differences(game, own_points), written)
        game = points.giving(game, own_points)
    game = totals.with_first_totals(game, written, notes)

    provides = _topics(loaded, written, has_points=bool(own_points or sums))
    recounted = replace(
        loaded, game=game, warnings=_capped(notes) + loaded.warnings, provides=provides
    )
    slips: list[Remark] = []
    game = totals.with_sums(totals.with_running_totals(game, written, slips), written, sums, slips)
    as_on_sheet = replace(recounted, game=game, warnings=_capped(slips) + recounted.warnings)
    return as_on_sheet if game == recounted.game else replace(as_on_sheet, recounted=recounted)


def is_blank(written: WrittenGame, labels: dict[str, str], columns: Columns) -> bool:
    """Whether it is a template. Formulas give an empty hand 0, or what a made bid of 0 gives."""
    if any(hand.bid is not None or hand.tricks is not None for hand in written.all_hands):
        return False
    if labels.get("id") or columns.has_row_per_hand or written.facts.get("date"):
        return False
    gains = {gain for gains in points.per_round(written).values() for gain in gains.values()}
    return gains <= {0} or ("bid" in columns.roles and len(gains) == 1 and len(written.rounds) > 1)


def _capped(notes: list[Remark]) -> list[Remark]:
    """Points that follow no scoring would give a note for every hand."""
    on_hands = [note for note in notes if note.code in ("own_points", "adding_slip")]
    rest = on_hands[_MOST_NOTES_ON_HANDS:]
    if not rest:
        return notes
    dropped = set(rest)
    kept = [note for note in notes if note not in dropped]
    return [*kept, Remark("more_one_offs", count=len(rest))]


def _lone_scores_filled(written: WrittenGame, own_points: Points) -> list[Remark]:
    """Nobody plays a round alone. Where only one has points, the others' blanks are zeros."""
    notes = []
    for number, gains in own_points.items():
        round = written.rounds[number]
        has_tricks = any(hand.tricks is not None for hand in round.hands.values())
        if len(gains) == 1 and len(round.hands) > 1 and not has_tricks:
            seats = [seat for seat, name in enumerate(written.names) if name in round.hands]
            own_points[number] = dict.fromkeys(seats, 0) | gains
            notes.append(Remark("blanks_as_zeros", row=round.line, round=number))
    return notes


def _topics(loaded: Loaded, written: WrittenGame, has_points: bool) -> frozenset[Topic]:
    topics = set(loaded.provides) - {"everything"}
    if not written.has_seats:
        topics.remove("seats")
    if has_points:
        topics.add("points")
    if written.one_offs:
        topics.add("adjustments")
    return frozenset(topics)


def _notes_on(code: str, differences: list[Difference], written: WrittenGame) -> list[Remark]:
    names = written.names
    return [
        Remark(
            code,
            row=written.rounds[found.round_number].hands[names[found.seat]].line,
            round=found.round_number,
            name=names[found.seat],
            written=found.written,
            expected=found.expected,
            amount=words.signed(found.written - found.expected),
        )
        for found in differences
    ]


def _without_scores(written: WrittenGame) -> list[Remark]:
    """Take the zeros out of the columns of points and totals, and out of the sums."""
    hands = written.all_hands
    has_zeros = any(0 in (hand.points, hand.total) for hand in hands)
    for hand in hands:
        hand.points = hand.total = None
    if has_zeros:
        written.sums = [amount for amount in written.sums if amount.points]
    return [Remark("only_zeros")] if has_zeros else []


def _absences(written: WrittenGame) -> list[Remark]:
    """Two names that look alike and never share a round may be one player with a typo."""
    if all(len(round.hands) == len(written.names) for round in written.rounds.values()):
        return []
    hands = {name: written.hands_of(name) for name in written.names}
    by_rarity = sorted(hands, key=lambda name: (len(hands[name]), -min(hands[name], default=0)))
    for rarer, usual in combinations(by_rarity, 2):
        if hands[rarer] and not hands[rarer].keys() & hands[usual].keys() and _alike(rarer, usual):
            number, hand = next(iter(hands[rarer].items()))
            raise Refusal("names_alike", row=hand.line, round=number, name=rarer, other=usual)
    return [
        Remark("no_row", name=name, rounds=missed)
        for name in written.names
        if (missed := sorted(written.rounds.keys() - hands[name].keys()))
    ]


def _alike(name: str, other_name: str) -> bool:
    one, other = name_key(name), name_key(other_name)
    return one in other or other in one or SequenceMatcher(a=one, b=other).ratio() >= _ALIKE


def _game_file(
    written: WrittenGame, own_points: Points, labels: dict[str, str], notes: list[Remark]
) -> GameFile:
    names = written.names
    rounds = []
    for number in range(1, max(written.rounds) + 1):
        with located(round=number):
            if number not in written.rounds:
                raise Refusal("missing_round")
            rounds.append(_round_file(written.rounds[number], names, own_points.get(number, {})))
    while len(rounds) > 1 and _is_unused(rounds[-1]):
        rounds.pop()

    facts = labels | written.facts
    title, date = _title_and_date(written, labels, notes)
    game_id = facts.get("id", "")
    return GameFile.model_construct(
        id=game_id if re.fullmatch(ID_PATTERN, game_id) else None,
        rules=gamefile.parsed_rules(facts["rules"]) if facts.get("rules") else None,
        title=limits.tidy_text(title[: limits.LONGEST_TITLE], limits.LONGEST_TITLE),
        date=date,
        group=limits.tidy_text(facts.get("group", ""), limits.LONGEST_NAME),
        players=names,
        start=[written.starts.get(name) for name in names],
        rounds=rounds,
    )


def _round_file(round: WrittenRound, names: list[str], gains: dict[int, int]) -> RoundFile:
    """`gains` is the table's points, by seat. They are the round's score if it has no tricks."""
    absent = WrittenHand(line=round.line, is_out=True)
    hands = [round.hands.get(name, absent) for name in names]
    tricks = [hand.tricks for hand in hands]
    has_tricks = any(count is not None for count in tricks)
    scores = {seat: gain for seat, gain in gains.items() if not (has_tricks or hands[seat].is_out)}

    def is_out(seat: int, hand: WrittenHand) -> bool:
        if hand.bid is not None or hand.tricks is not None or seat in scores:
            return False
        return hand.is_out or has_tricks or bool(scores)

    out = [names[seat] for seat, hand in enumerate(hands) if is_out(seat, hand)]
    cards = round.cards or sum(filter(None, tricks))
    if cards:
        with located(row=round.line):
            limits.within(limits.CARDS, cards, "card_count")
    return RoundFile.model_construct(
        cards=cards or None,
        dealer=round.dealer,
        trump=round.trump,
        bids=[hand.bid for hand in hands],
        tricks=tricks,
        points=[scores.get(seat) for seat in range(len(names))] if scores else None,
        adjust=[hand.adjust for hand in hands],
        out=out if len(out) < len(names) else [],  # Dashes for all are a round that is to come.
        as_written=round.as_written,
    )


def _is_unused(round: RoundFile) -> bool:
    has_entries = any(bid is not None for bid in round.bids or ()) or any(round.adjust or ())
    return not (round.cards or round.points or has_entries)


def _title_and_date(
    written: WrittenGame, labels: dict[str, str], notes: list[Remark]
) -> tuple[str, datetime.date | None]:
    """Words in place of a date, such as "Easter", are a title."""
    game_name = written.facts.get("game", "")
    title = written.facts.get("title") or (game_name if vocabulary.is_name(game_name) else "")
    text = written.date_text or labels.get("date", "")
    date = None
    if typed.is_date(text):
        with suppress(Refusal):
            date = typed.date(text)
    elif text and not title and (written.date_text or not labels.get("title")):
        notes.append(Remark("date_as_title", text=text[:40]))
        return text, None

    is_own_file = labels.get("id") or written.facts.get("id")
    if date and typed.is_to_come(date) and not is_own_file:
        notes.append(Remark("date_to_come", text=text[:40]))
        date = None
    elif text and not date:
        notes.append(Remark("date_left_out", text=text[:40]))
    return title or labels.get("title", ""), date
