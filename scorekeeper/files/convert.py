"""Between the game file's shape and the model. Every file is checked here, by the game's rules."""

import math
from dataclasses import asdict, replace

from scorekeeper.actions.dealing import next_dealer
from scorekeeper.actions.play import with_bids, with_dealer, with_tricks, with_written
from scorekeeper.actions.start import FIRST_DEALER, seated
from scorekeeper.files.found import Loaded, Told
from scorekeeper.files.schema import GameFile, RoundFile, RulesFile
from scorekeeper.game import Game, Hand, Player, Round, name_key
from scorekeeper.refusal import Refusal, Remark, located
from scorekeeper.rules import STANDARD, Rules, limits
from scorekeeper.rules.schedule import Schedule
from scorekeeper.rules.scoring import Formula, Scoring


def to_loaded(file: GameFile) -> Loaded:
    game = to_game(file)
    parts: dict[Told, object] = {
        "rules": file.rules,
        "seats": True,
        "dealers": any(round.dealer for round in file.rounds),
        "adjustments": any(p.start for p in game.players)
        or any(r.adjustments for r in game.rounds),
    }
    loaded = Loaded(game, told=frozenset(part for part, told in parts.items() if told))
    for number, (round, written) in enumerate(zip(game.rounds, file.rounds, strict=True), 1):
        if game.breaks_limit(round):
            loaded.warnings.append(Remark("kept_as_played", round=number))
        if round.slipped:
            facts = {"round": number, "taken": sum(round.taken.values()), "cards": round.cards}
            slip = Remark("tricks_sum", **facts)
            loaded.warnings.append(Remark("kept_as_written", **facts))
            loaded.slips.extend([] if written.as_written else [slip])
    return loaded


def to_game(file: GameFile) -> Game:
    limits.within(limits.PLAYERS, len(file.players), "player_count")
    limits.within(limits.ROUNDS, len(file.rounds), "round_count")
    title = limits.tidy_text(file.title or "", limits.LONGEST_TITLE)
    rules = file.rules or RulesFile()
    group = limits.tidy_text(file.group or "", limits.LONGEST_NAME)
    game = Game(file.id or "", seated(file.players), _rules(rules), (), title, file.date, group)
    if rules.schedule:
        Schedule(**dict(rules.schedule)).cards(len(game.players))

    start, gone = _by_seat(game, "start", file.start), _named(game, file.gone)
    leaves, lowest = _by_seat(game, "leaves", file.leaves), _named(game, file.on_lowest)
    players = (
        Player(id, player.name, start.get(id, 0), id in gone, leaves.get(id, 0), id in lowest)
        for id, player in enumerate(game.players)
    )
    game = replace(game, players=tuple(players))
    _check_enough(sum(not player.gone for player in game.players))

    for number, round in enumerate(file.rounds, 1):
        with located(round=number):
            game = replace(game, rounds=(*game.rounds, _round(game, number, round)))
    return game if rules.decks else _with_enough_decks(game)


def to_file(game: Game) -> GameFile:
    rules = asdict(game.rules)
    starts = [player.start for player in game.players]
    leaves = [player.leaves or None for player in game.players]
    return GameFile.model_validate(
        {
            "id": game.id or None,
            "title": game.title or None,
            "date": game.date,
            "group": game.group or None,
            "players": [player.name for player in game.players],
            "start": starts if any(starts) else None,
            "gone": [player.name for player in game.players if player.gone] or None,
            "leaves": leaves if any(leaves) else None,
            "on_lowest": [player.name for player in game.players if player.on_lowest] or None,
            "rules": rules,
            "rounds": [_round_file(game, round) for round in game.rounds],
        }
    )


def _rules(file: RulesFile) -> Rules:
    scoring = STANDARD.scoring
    if file.scoring:
        given = {case: Formula(**dict(numbers)) for case, numbers in file.scoring if numbers}
        scoring = Scoring(**{"made": Formula(), "missed": Formula()} | given)
    schedule = Schedule(**dict(file.schedule)) if file.schedule else None
    plain = file.model_dump(exclude={"scoring", "schedule", "decks"})
    return Rules(scoring, decks=file.decks or 1, schedule=schedule, **plain)


def _with_enough_decks(game: Game) -> Game:
    rules = game.rules
    for round in game.rounds:
        needed = math.ceil(round.cards * len(round.hands) / rules.deck_size)
        rules = replace(rules, decks=min(max(rules.decks, needed), limits.DECKS[-1]))
    all_dealt = any(round.cards > rules.most_cards(len(round.hands)) for round in game.rounds)
    return replace(game, rules=replace(rules, whole_deck=rules.whole_deck or all_dealt))


def _round(game: Game, number: int, file: RoundFile) -> Round:
    out = _named(game, file.out)
    hands = {player.id: Hand() for player in game.players if player.id not in out}
    _check_enough(len(hands))
    last_dealer = game.rounds[-1].dealer if game.rounds else FIRST_DEALER - 1
    round = Round(
        file.cards or 0,
        next_dealer(game, last_dealer, hands),
        hands,
        file.trump or game.rules.fixed_trump(number),
        {id: points for id, points in _by_seat(game, "adjust", file.adjust).items() if points},
        file.corrected,
    )
    if file.dealer:
        round = with_dealer(game, round, *_named(game, [file.dealer]))
    round = with_bids(game, round, _by_seat(game, "bids", file.bids))
    skipped = [id for id in _named(game, file.skipped) if round.bids.get(id) == 0]
    round = replace(round, hands=round.hands | dict.fromkeys(skipped, Hand(0, skipped=True)))
    if tricks := _by_seat(game, "tricks", file.tricks):
        round = with_tricks(game, round, tricks)
    if points := _by_seat(game, "points", file.points):
        if tricks:
            raise Refusal("tricks_and_points")
        round = with_written(game, round, points)
    elif not file.cards:
        raise Refusal("missing_key", key="cards")
    if (round.bids or points) and number > game.number:
        raise Refusal("gap", number=game.number)
    return round


def _round_file(game: Game, round: Round) -> RoundFile:
    def in_seat_order(values: dict[int, int]) -> list[int | None] | None:
        return [values.get(player.id) for player in game.players] if values else None

    return RoundFile(
        cards=round.cards or None,
        dealer=game.player(round.dealer).name,
        trump=round.trump,
        bids=in_seat_order(round.bids),
        tricks=in_seat_order(round.taken),
        points=in_seat_order(round.written),
        adjust=in_seat_order(round.adjustments),
        out=[p.name for p in game.players if p.id not in round.hands] or None,
        skipped=[p.name for p in game.players if round.hands.get(p.id, Hand()).skipped] or None,
        corrected=round.corrected,
        as_written=round.slipped,
    )


def _by_seat(game: Game, key: str, values: list[int | None] | None) -> dict[int, int]:
    if values and len(values) != len(game.players):
        raise Refusal("list_length", key=key, length=len(values), players=len(game.players))
    return {seat: value for seat, value in enumerate(values or []) if value is not None}


def _named(game: Game, names: list[str] | None) -> list[int]:
    ids = {name_key(player.name): player.id for player in game.players}
    found = []
    for name in names or []:
        name = limits.tidy_text(name, limits.LONGEST_NAME)
        if name_key(name) not in ids:
            raise Refusal("unknown_name", name=name)
        found.append(ids[name_key(name)])
    return found


def _check_enough(players: int) -> None:
    limits.within(limits.PLAYERS, players, "table_size")
