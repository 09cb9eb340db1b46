"""Between the game file's shape and the model. Every file is checked here, by the game's rules."""

import math
from collections.abc import Collection, Iterable
from dataclasses import MISSING, asdict, fields, replace
from typing import Any

from pydantic import TypeAdapter

from scorekeeper.files.found import Loaded, Topic
from scorekeeper.files.schema import GameFile, RoundFile, RulesFile
from scorekeeper.game.actions.dealing import next_dealer
from scorekeeper.game.actions.entries import with_bids, with_dealer, with_tricks, with_written
from scorekeeper.game.actions.start import FIRST_DEALER, seated
from scorekeeper.game.model import FACTS, Game, Hand, Player, Round, name_key
from scorekeeper.game.refusal import Refusal, Remark, located
from scorekeeper.game.rules import POINTS_RULES, STANDARD, Rules, limits

_RULES = TypeAdapter(Rules)

# The fields that have the same name and the same form in the model and in the file.
_GAME_KEYS = [name for name in ("id", *FACTS) if name in GameFile.model_fields]
_ROUND_KEYS = [
    field.name
    for field in fields(Round)
    if field.name in RoundFile.model_fields and field.name not in ("cards", "dealer")
]


def non_default_fields(
    value: Game | Round | Player, names: Collection[str] | None = None
) -> dict[str, Any]:
    """The fields that have a default and differ from it. With `names`, only among those."""
    found = {}
    for field in fields(value):
        default = field.default if field.default_factory is MISSING else field.default_factory()
        is_asked_for = names is None or field.name in names
        if is_asked_for and default is not MISSING and getattr(value, field.name) != default:
            found[field.name] = getattr(value, field.name)
    return found


def to_loaded(file: GameFile) -> Loaded:
    game = to_game(file)
    loaded = Loaded(game=game, provides=_topics(file, game))
    for number, (round, round_file) in enumerate(zip(game.rounds, file.rounds, strict=True), 1):
        if game.breaks_limit(round):
            loaded.warnings.append(Remark("kept_as_played", round=number))
        if round.slipped:
            facts = {"round": number, "taken": sum(round.taken.values()), "cards": round.cards}
            loaded.warnings.append(Remark("kept_as_written", **facts))
            if not round_file.as_written:
                loaded.slips.append(Remark("tricks_sum", **facts))
    return loaded


def to_game(file: GameFile) -> Game:
    limits.within(limits.PLAYERS, len(file.players), "player_count")
    limits.within(limits.ROUNDS, len(file.rounds), "round_count")
    rules_file = file.rules or RulesFile()
    game = Game(
        players=seated(file.players), rules=_rules(rules_file), **_fields_set(file, _GAME_KEYS)
    )
    if game.rules.schedule:
        game.rules.schedule.cards(len(game.players))  # Refuses a schedule that cannot be played.
    game = replace(game, players=_players(game, file))
    _check_table_size(len([player for player in game.players if not player.gone]))

    for round_number, round_file in enumerate(file.rounds, 1):
        with located(round=round_number):
            game = replace(game, rounds=(*game.rounds, _round(game, round_number, round_file)))
    return game if rules_file.decks else _with_enough_decks(game)


def to_file(game: Game) -> GameFile:
    starts = [player.start for player in game.players]
    leaves = [player.leaves or None for player in game.players]
    arrives = [player.arrives or None for player in game.players]
    return GameFile(
        **non_default_fields(game, _GAME_KEYS),
        players=game.names,
        start=list(starts) if any(starts) else None,
        gone=_names(player for player in game.players if player.gone),
        leaves=leaves if any(leaves) else None,
        arrives=arrives if any(arrives) else None,
        on_lowest=_names(player for player in game.players if player.on_lowest),
        rules=RulesFile.model_validate(asdict(game.rules)),
        rounds=[_round_file(game, round) for round in game.rounds],
    )


def _topics(file: GameFile, game: Game) -> frozenset[Topic]:
    topics: set[Topic] = {"seats"}
    if file.id:
        topics.add("everything")
    if file.rules:
        topics.add("rules")
    if any(round.dealer for round in file.rounds):
        topics.add("dealers")
    has_starts = any(player.start for player in game.players)
    if has_starts or any(round.adjustments for round in game.rounds):
        topics.add("adjustments")
    return frozenset(topics)


def _fields_set(file: GameFile | RoundFile, keys: Iterable[str]) -> dict[str, Any]:
    return {key: getattr(file, key) for key in keys if getattr(file, key) is not None}


def _rules(file: RulesFile) -> Rules:
    given = file.model_dump(exclude_none=True)
    if "scoring" in given:
        given["scoring"] = {"made": {}, "missed": {}} | given["scoring"]
    rules = _RULES.validate_python({"scoring": STANDARD.scoring} | given)
    unused = POINTS_RULES.keys() - rules.points_rules.keys()  # A file may list an empty rule.
    return replace(rules, **{name: getattr(STANDARD, name) for name in unused})


def _players(game: Game, file: GameFile) -> tuple[Player, ...]:
    starts, gone = _by_seat(game, "start", file.start), _ids(game, file.gone)
    leaves, arrives = _by_seat(game, "leaves", file.leaves), _by_seat(game, "arrives", file.arrives)
    on_lowest = _ids(game, file.on_lowest)
    return tuple(
        replace(
            player,
            start=starts.get(player.id, 0),
            gone=player.id in gone,
            leaves=leaves.get(player.id, 0),
            arrives=arrives.get(player.id, 0),
            on_lowest=player.id in on_lowest,
        )
        for player in game.players
    )


def _with_enough_decks(game: Game) -> Game:
    rules = game.rules
    for round in game.rounds:
        needed = math.ceil(round.cards * len(round.hands) / rules.deck_size)
        rules = replace(rules, decks=min(max(rules.decks, needed), limits.DECKS[-1]))
    all_dealt = any(round.cards > rules.most_cards(len(round.hands)) for round in game.rounds)
    return replace(game, rules=replace(rules, whole_deck=rules.whole_deck or all_dealt))


def _round(game: Game, round_number: int, file: RoundFile) -> Round:
    round = _dealt_round(game, round_number, file)
    round = with_bids(game, round, _by_seat(game, "bids", file.bids))
    skipped = [seat for seat in _ids(game, file.skipped) if round.bids.get(seat) == 0]
    round = replace(round, hands=round.hands | dict.fromkeys(skipped, Hand(bid=0, skipped=True)))
    if tricks := _by_seat(game, "tricks", file.tricks):
        round = with_tricks(game, round, tricks)
    if points := _by_seat(game, "points", file.points):
        if tricks:
            raise Refusal("tricks_and_points")
        round = with_written(game, round, points)
    elif not file.cards:
        raise Refusal("missing_key", key="cards")
    if (round.bids or points) and round_number > game.number:
        raise Refusal("gap", number=game.number)
    return round


def _dealt_round(game: Game, round_number: int, file: RoundFile) -> Round:
    """The round as it was dealt, without its bids and its result."""
    out = _ids(game, file.out)
    hands = {player.id: Hand() for player in game.players if player.id not in out}
    _check_table_size(len(hands))
    last_dealer = game.rounds[-1].dealer if game.rounds else FIRST_DEALER - 1
    adjustments = _by_seat(game, "adjust", file.adjust)
    round = Round(
        cards=file.cards or 0,
        dealer=next_dealer(game, last_dealer, hands),
        hands=hands,
        adjustments={seat: points for seat, points in adjustments.items() if points},
        trump=game.rules.fixed_trump(round_number),
    )
    round = replace(round, **_fields_set(file, _ROUND_KEYS))
    return with_dealer(game, round, _id(game, file.dealer)) if file.dealer else round


def _round_file(game: Game, round: Round) -> RoundFile:
    def in_seat_order(numbers: dict[int, int]) -> list[int | None] | None:
        return [numbers.get(player.id) for player in game.players] if numbers else None

    skipped = {player_id for player_id, hand in round.hands.items() if hand.skipped}
    return RoundFile(
        **{key: getattr(round, key) for key in _ROUND_KEYS},
        cards=round.cards or None,
        dealer=game.player(round.dealer).name,
        bids=in_seat_order(round.bids),
        tricks=in_seat_order(round.taken),
        points=in_seat_order(round.written),
        adjust=in_seat_order(round.adjustments),
        out=_names(player for player in game.players if player.id not in round.hands),
        skipped=_names(player for player in game.players if player.id in skipped),
        as_written=round.slipped,
    )


def _by_seat(game: Game, key: str, values: list[int | None] | None) -> dict[int, int]:
    """In a game that is being read, a player's seat is also their id."""
    if values and len(values) != len(game.players):
        raise Refusal("list_length", key=key, length=len(values), players=len(game.players))
    return {seat: value for seat, value in enumerate(values or []) if value is not None}


def _names(players: Iterable[Player]) -> list[str] | None:
    return [player.name for player in players] or None


def _ids(game: Game, names: list[str] | None) -> list[int]:
    return [_id(game, name) for name in names or []]


def _id(game: Game, name: str) -> int:
    name = limits.tidy_text(name, limits.LONGEST_NAME)
    key = name_key(name)
    for player in game.players:
        if name_key(player.name) == key:
            return player.id
    raise Refusal("unknown_name", name=name)


def _check_table_size(players: int) -> None:
    limits.within(limits.PLAYERS, players, "table_size")
