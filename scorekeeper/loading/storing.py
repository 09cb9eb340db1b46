"""Storing games from files. Each is stored once, as the copy that was played furthest."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import count
from typing import Literal

from scorekeeper.files.convert import to_file
from scorekeeper.files.found import Answer, Found, Loaded
from scorekeeper.game.actions.events import Load, Replace
from scorekeeper.game.merge import combined, likeness
from scorekeeper.game.model import Game
from scorekeeper.game.refusal import Refusal, Remark
from scorekeeper.loading import matching
from scorekeeper.loading.matching import GENERATED_ID_PREFIX, KnownGames, Match
from scorekeeper.store import catalogue, leagues, revisions
from scorekeeper.store.database import Database
from scorekeeper.store.revisions import Write
from scorekeeper.system.ids import digest, random_id
from scorekeeper.words import points_rules

Outcome = Literal["added", "known", "filled_in", "differs", "replaced", "in_bin"]

_SCORING_WARNINGS = ("preset_found", "formula_found")


@dataclass(frozen=True, kw_only=True)
class Dispute:
    """Two copies that disagree, and which is kept."""

    ours: Game
    theirs: Game
    our_file: int | None  # The index of the file, if ours is from this load too.
    is_theirs_earlier: bool  # If so, theirs wins only by an answer for this very game.
    answer: Answer


@dataclass(frozen=True, kw_only=True)
class LoadResult:
    index: int  # Among the games that were found.
    game: Game  # With the id that it is stored under.
    outcome: Outcome
    warnings: list[Remark]
    dispute: Dispute | None = None
    head: str = ""  # The stored revision that it was compared with.
    alias: str = ""  # The file's id for a game that is stored under another.
    duplicate: str = ""  # The id of a game that has turned out to be only this one's result.

    @property
    def is_stored(self) -> bool:
        return self.outcome in ("added", "filled_in", "replaced")


def load(db: Database, found: Found, answer: Answer = "ours") -> Iterator[LoadResult]:
    """Store the games one at a time, so that a game in play can save in between.

    `answer` is for the copies that disagree, and have no answer of their own.
    """
    for result in _Load(db, KnownGames(db), found, answer).results():
        if result.outcome == "added":
            revisions.create(db, result.game, Load())
        elif result.is_stored:
            write = Write(id=random_id(), after=result.head, event=Replace(by=result.game))
            revisions.write(db, result.game.id, write)
        if result.alias:
            catalogue.add_alias(db, result.alias, result.game.id)
        if result.duplicate:
            catalogue.set_binned(db, result.duplicate, True)
        yield result
    for spelling, name in found.spellings.items():
        with suppress(Refusal):  # It is marked already, or here they are two people.
            leagues.mark_spelling(db, spelling, name)
    for league in found.leagues:
        leagues.store_from_backup(db, league, overwrite=answer == "theirs")


def preview(db: Database, found: Found, answer: Answer = "ours") -> Iterator[LoadResult]:
    """What `load` would do, without storing anything."""
    known = KnownGames(db)
    for result in _Load(db, known, found, answer).results():
        if result.is_stored:
            known.pretend_stored(result.game)
        if result.alias:
            known.pretend_alias(result.alias, result.game.id)
        yield result


class _Load:
    """Decides what happens to each game. The caller applies a result before asking for the next."""

    def __init__(self, db: Database, known: KnownGames, found: Found, answer: Answer) -> None:
        self._db, self._known, self._games, self._answer = db, known, found.games, answer
        self._ids = [loaded.game.id or _id_by_content(loaded) for loaded in found.games]
        # Two games in one file are two games, however alike. These are by the index of the file.
        self._matched: dict[int, set[str]] = defaultdict(set)
        # Includes the ids of the file's later games.
        self._taken: dict[int, set[str]] = defaultdict(set)
        for loaded, game_id in zip(self._games, self._ids, strict=True):
            self._taken[loaded.file].add(game_id)
        self._file_of: dict[str, int] = {}  # For each game that this load has stored.
        self._added: set[str] = set()
        # The copies that lost a dispute, by game id.
        self._losers: dict[str, list[Game]] = defaultdict(list)

    def results(self) -> Iterator[LoadResult]:
        for index in self._order():
            loaded = self._games[index]
            result = self._with_duplicate_merged(self._result(index))
            if result.outcome == "added":
                self._added.add(result.game.id)
            if result.outcome != "differs":
                self._matched[loaded.file].add(result.game.id)
                self._taken[loaded.file].add(result.game.id)
            if result.is_stored:
                self._file_of[result.game.id] = loaded.file
            duplicates = leagues.same_player_warnings(self._db, loaded.game.names)
            yield replace(result, warnings=result.warnings + duplicates)

    def _order(self) -> list[int]:
        """The files' order, except that among copies with one id the furthest played is first."""
        by_id = defaultdict(list)
        for index, loaded in enumerate(self._games):
            by_id[loaded.game.id or index].append(index)
        recency = [_recency(loaded.game) for loaded in self._games]
        order = []
        for copies in by_id.values():
            order += sorted(copies, key=lambda index: recency[index], reverse=True)
        return order

    def _result(self, index: int) -> LoadResult:
        loaded, game_id = self._games[index], self._ids[index]
        if self._is_reused_sheet(loaded):
            loaded = replace(loaded, game=replace(loaded.game, id=""))
            game_id = _id_by_content(loaded)
        if not loaded.game.id and game_id in self._matched[loaded.file]:
            game_id += f"-{index}"

        match = matching.find(self._known, loaded, game_id, self._taken[loaded.file])
        dispute = self._dispute(match, loaded) if match else None
        if not match or (dispute and dispute.answer == "both"):
            new_id = self._free_id(_id_by_content(loaded)) if match else game_id
            game = replace(loaded.game, id=new_id)
            return LoadResult(
                index=index, game=game, outcome="added", warnings=loaded.warnings, dispute=dispute
            )

        outcome = _outcome(match, dispute)
        is_same_game = outcome != "differs" or likeness.same_play(match.known.game, match.from_file)
        return LoadResult(
            index=index,
            game=match.combined or match.from_file,
            outcome=outcome,
            warnings=_warnings(match, loaded),
            dispute=dispute,
            head=match.known.head,
            alias=loaded.game.id if is_same_game and not self._known.get(game_id) else "",
        )

    def _dispute(self, match: Match, loaded: Loaded) -> Dispute | None:
        """The dispute, if the copies disagree. None for a copy of a version that already lost."""
        if match.combined or match.known.is_binned:
            return None
        ours, theirs = match.known.game, match.from_file
        losers = self._losers[ours.id]
        if any(_progress(lost) >= _progress(theirs) and combined(lost, theirs) for lost in losers):
            return None
        # An edited spreadsheet has no marks for corrections, and may still replace a stored game.
        is_between_files = ours.id in self._added
        stage = _recency if is_between_files else _progress
        is_earlier, is_later = stage(loaded.game) < stage(ours), stage(loaded.game) > stage(ours)
        answer = self._answer
        if answer == "theirs" and is_earlier:
            answer = "ours"
        elif answer == "ours" and is_later and is_between_files:
            answer = "theirs"
        answer = loaded.answer or answer
        if answer != "both":
            losers.append(ours if answer == "theirs" else theirs)
        return Dispute(
            ours=ours,
            theirs=theirs,
            our_file=self._file_of.get(ours.id),
            is_theirs_earlier=is_earlier,
            answer=answer,
        )

    def _with_duplicate_merged(self, result: LoadResult) -> LoadResult:
        """A game that a file has finished may be here already, as a bare result."""
        if result.outcome != "filled_in" or result.game.result_only:
            return result
        duplicate = matching.typed_result_of(self._known, result.game)
        if not duplicate:
            return result
        return replace(
            result,
            game=combined(result.game, duplicate) or result.game,
            warnings=[*result.warnings, Remark("result_deleted")],
            duplicate=duplicate.id,
        )

    def _is_reused_sheet(self, loaded: Loaded) -> bool:
        """Our spreadsheet keeps its id when it is copied, cleared and used for another game."""
        if not loaded.game.id or "everything" in loaded.provides:
            return False
        stored = self._known.get(loaded.game.id)
        if not stored:
            return False
        is_repeated = stored.game.id in self._matched[loaded.file]
        return is_repeated or likeness.mostly_other_play(stored.game, loaded.game)

    def _free_id(self, game_id: str) -> str:
        ids = (f"{game_id}-{number}" if number > 1 else game_id for number in count(1))
        return next(candidate for candidate in ids if not self._known.get(candidate))


def _id_by_content(loaded: Loaded) -> str:
    """An id for a game that has none. The same file gives the same id again."""
    file = to_file(loaded.as_read or loaded.game)
    return GENERATED_ID_PREFIX + digest(file.model_dump_json(exclude_defaults=True))


def _progress(game: Game) -> tuple[int, ...]:
    return game.number, game.finished


def _recency(game: Game) -> tuple[int, ...]:
    """Of two copies that are played as far, the one with more corrections is the later."""
    return *_progress(game), game.corrections


def _outcome(match: Match, dispute: Dispute | None) -> Outcome:
    if match.known.is_binned:
        return "in_bin"
    if not match.combined:
        return "replaced" if dispute and dispute.answer == "theirs" else "differs"
    return "known" if match.adds_nothing else "filled_in"


def _warnings(match: Match, loaded: Loaded) -> list[Remark]:
    stored, game = match.known.game, match.combined or match.from_file
    warnings = loaded.warnings
    if game.rules.scoring == stored.rules.scoring:
        warnings = [warning for warning in warnings if warning.code not in _SCORING_WARNINGS]
    return warnings + list(_points_rule_warnings(stored, game, loaded))


def _points_rule_warnings(stored: Game, game: Game, loaded: Loaded) -> Iterator[Remark]:
    """A file that has no points of its own cannot show whether its one-off points are a rule's."""
    old, new = ([round.adjustments for round in each.rounds] for each in (stored, game))
    may_count_twice = any(new) and new != old and not loaded.provides & {"rules", "points"}
    for name in stored.rules.points_rules:
        if name not in game.rules.points_rules:
            yield Remark("rule_dropped", rule=points_rules.heading(name))
        elif may_count_twice:
            yield Remark("rule_and_one_offs", rule=points_rules.heading(name))
