"""Turning a `WrittenGame` into a `Game`, with notes on all that did not fit."""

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
from scorekeeper.files.typed import DateOrder
from scorekeeper.game.model import Game, name_key
from scorekeeper.game.refusal import Refusal, Remark, located
from scorekeeper.game.rules import STANDARD, fitting, limits
from scorekeeper.loading.spreadsheets import placeholders, points, totals, vocabulary
from scorekeeper.loading.spreadsheets.hands import WrittenGame, WrittenHand, WrittenRound
from scorekeeper.loading.spreadsheets.points import Points

_MOST_NOTES_ON_HANDS = 12
# What æ, ø, å and their like become where Mac Roman, Windows-1252 and UTF-8 are mixed up.
_GARBLED = re.compile(r"[¯¿¾®≈∆]|\w[ŒŽŠŸÂÊÃ](?![A-Z])|^ÿ")
_ALIKE = 0.75  # As much as one wrong letter in four.


def to_game(written: WrittenGame, labels: dict[str, str], order: DateOrder | None) -> Loaded:
    """`labels` has the facts from the lines around the table. The game's own rows override them."""
    as_written = _to_game(written, labels, order)
    if written.is_result and placeholders.remove_zeros_for_absent(written):
        return replace(_to_game(written, labels, order), recounted=as_written)
    return as_written


def _to_game(written: WrittenGame, labels: dict[str, str], order: DateOrder | None) -> Loaded:
    with located(row=written.line):
        limits.within(limits.PLAYERS, len(written.names), "player_count")
    own_points = points.per_round(written)
    notes = written.notes + _absences(written) + _impossible_gains(written, own_points)
    if garbled := [name for name in written.names if _GARBLED.search(name)]:
        notes.append(Remark("garbled_names", names=garbled))

    file = _game_file(written, own_points, labels | written.facts)
    title, file.date = _title_and_date(written, labels, order, notes)
    file.title = limits.tidy_text(title[: limits.LONGEST_TITLE], limits.LONGEST_TITLE)
    loaded = to_loaded(file)
    for remark in loaded.slips + loaded.warnings:
        remark.facts["row"] = written.rounds[int(str(remark.facts["round"]))].line

    game = totals.with_one_off_rows(loaded.game, written, notes)
    if not file.rules and not written.is_result:
        game = _with_scoring_found(game, written, own_points, notes)
    if any(hand.points is not None for hand in written.all_hands):  # Otherwise the totals are used.
        notes += _capped(_notes_on_differences(game, written, own_points))
        game = points.adjusted_to(game, own_points)
    game = totals.with_first_totals(game, written, notes)

    provides = _topics(loaded, written, has_points=bool(own_points or written.sums))
    warnings = notes + loaded.warnings
    recounted = replace(loaded, game=game, warnings=warnings, provides=provides)
    slips: list[Remark] = []
    if not written.is_result:
        game = totals.with_running_totals(game, written, slips)
        slips = _capped(slips)
        game = totals.with_sums(game, written, slips)
    as_on_sheet = replace(recounted, game=game, warnings=slips + warnings)
    return as_on_sheet if game == recounted.game else replace(as_on_sheet, recounted=recounted)


def _with_scoring_found(
    game: Game, written: WrittenGame, own_points: Points, notes: list[Remark]
) -> Game:
    if own_points:
        scoring = fitting.best(points.examples(written, own_points))
    else:
        scoring = totals.preset_giving(game, written)
    if scoring != STANDARD.scoring:
        code = "preset_found" if scoring.preset else "formula_found"
        notes.append(Remark(code, preset=scoring.preset, scoring=scoring))
    return game.with_scoring(scoring)


def _capped(notes: list[Remark]) -> list[Remark]:
    """Limit the notes, since points that follow no scoring would give one for every hand."""
    more = len(notes) - _MOST_NOTES_ON_HANDS
    return [*notes[:-more], Remark("more_one_offs", count=more)] if more > 0 else notes


def _topics(loaded: Loaded, written: WrittenGame, has_points: bool) -> frozenset[Topic]:
    topics = set(loaded.provides) - {"everything"}
    if not written.has_seats:
        topics.remove("seats")
    if has_points:
        topics.add("points")
    if written.one_offs:
        topics.add("adjustments")
    return frozenset(topics)


def _notes_on_differences(game: Game, written: WrittenGame, own_points: Points) -> list[Remark]:
    notes = []
    for number, seat, difference in points.differences(game, own_points):
        gain = own_points[number][seat]
        facts = {"written": gain, "expected": gain - difference, "amount": words.signed(difference)}
        notes.append(Remark("own_points", **written.place_of(number, seat), **facts))
    return notes


def _impossible_gains(written: WrittenGame, own_points: Points) -> list[Remark]:
    """Warn of points that no preset gives, in a game without tricks.

    If there are many, the players had a scoring of their own, and there is no warning.
    """
    if written.is_result or written.has_tricks:
        return []
    most_cards = STANDARD.most_cards(len(written.names))
    _, impossible = points.nearest_preset(written, own_points, most_cards)
    are_few = len(impossible) <= len(written.all_hands) / 5
    return [
        Remark("impossible_gain", **written.place_of(number, seat), gain=own_points[number][seat])
        for number, seat in (impossible if are_few else [])
    ]


def _absences(written: WrittenGame) -> list[Remark]:
    """Note missed rounds. Refuse two alike names that never share a round, as a likely typo."""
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


def _game_file(written: WrittenGame, own_points: Points, facts: dict[str, str]) -> GameFile:
    names = written.names
    rounds = []
    for number in range(1, max(written.rounds) + 1):
        with located(round=number):
            if number not in written.rounds:
                raise Refusal("missing_round")
            rounds.append(_round_file(written.rounds[number], names, own_points.get(number, {})))

    game_id = facts.get("id", "")
    return GameFile.model_construct(
        id=game_id if re.fullmatch(ID_PATTERN, game_id) else None,
        rules=gamefile.parsed_rules(facts["rules"]) if facts.get("rules") else None,
        group=limits.tidy_text(facts.get("group", ""), limits.LONGEST_NAME),
        players=names,
        start=[written.starts.get(name) for name in names],
        rounds=rounds,
    )


def _round_file(round: WrittenRound, names: list[str], gains: dict[int, int]) -> RoundFile:
    """`gains` is the table's points, by seat. They are the round's score if it has no tricks."""
    absent = WrittenHand(line=round.line, is_dashed=True)
    hands = [round.hands.get(name, absent) for name in names]
    tricks = [hand.tricks for hand in hands]
    scores = {} if round.has_tricks else gains
    if len(scores) == 1:  # Nobody plays a round alone, so the others' dashes are zeros.
        scores = {seat: 0 for seat, name in enumerate(names) if name in round.hands} | scores
    is_scored = round.has_tricks or bool(scores)
    out = [
        names[seat]
        for seat, hand in enumerate(hands)
        if hand.bid is None and hand.tricks is None and seat not in scores
        if hand.is_dashed or is_scored
    ]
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


def _title_and_date(
    written: WrittenGame, labels: dict[str, str], order: DateOrder | None, notes: list[Remark]
) -> tuple[str, datetime.date | None]:
    """Words in place of a date, such as "Easter", are a title."""
    game_name = written.facts.get("game", "")
    title = written.facts.get("title") or (game_name if vocabulary.is_name(game_name) else "")
    text = written.date_text or labels.get("date", "")
    date = None
    if typed.is_date(text):
        with suppress(Refusal):
            date = typed.date(text, order)
    elif text and not title and (written.date_text or not labels.get("title")):
        notes.append(Remark("date_as_title", text=text[:40]))
        return text, None

    is_own_file = labels.get("id") or written.facts.get("id")
    if date and typed.is_in_future(date) and not is_own_file:
        notes.append(Remark("date_to_come", text=text[:40]))
        date = None
    elif text and not date:
        notes.append(Remark("date_left_out", text=text[:40]))
    return title or labels.get("title", ""), date
