"""Laying a file over the stored game that it is a version of.

Fields that the file lacks keep their stored values. A field at its default counts as lacking.
"""

from dataclasses import replace

from scorekeeper.files.convert import non_default_fields
from scorekeeper.files.found import Loaded
from scorekeeper.game.actions.dealing import stays_away, with_player_ids
from scorekeeper.game.model import FACTS, Game, Player, Round, name_key
from scorekeeper.game.rules import Rules
from scorekeeper.loading import spreadsheets

_EDITED_HANDS = 2  # A file may change this many hands' points and still have the stored scoring.


def laid_over(stored: Game, loaded: Loaded) -> Game:
    loaded = _with_stored_scoring_if_it_fits(stored, loaded)
    game = loaded.game
    result = replace(stored, rules=_rules(stored, loaded), **non_default_fields(game, FACTS))

    stored_ids = {name_key(player.name): player.id for player in stored.players}
    if stored_ids.keys() != set(map(name_key, game.names)):
        return replace(result, players=game.players, rounds=game.rounds)
    ids = {player.id: stored_ids[name_key(player.name)] for player in game.players}

    players = [_player(stored.player(ids[player.id]), player, loaded) for player in game.players]
    if "seats" not in loaded.provides:
        stored_seats = [player.id for player in stored.players]
        players.sort(key=lambda player: stored_seats.index(player.id))

    rounds = []
    for round_number, round in enumerate(game.rounds, 1):
        from_file = with_player_ids(round, ids)
        if round_number <= len(stored.rounds):
            rounds.append(_round(stored.round(round_number), from_file, loaded))
        else:
            trump = from_file.trump or result.rules.fixed_trump(round_number)
            rounds.append(replace(from_file, trump=trump))
    for seat, player in enumerate(players):
        if player.leaves and not stays_away(player, rounds):  # The file shows that they stayed.
            players[seat] = replace(player, gone=False, leaves=0)
    return replace(result, players=tuple(players), rounds=tuple(rounds))


def _with_stored_scoring_if_it_fits(stored: Game, loaded: Loaded) -> Loaded:
    """A file's own points are kept. A few edited ones become bonuses and fines."""
    if "points" not in loaded.provides or "rules" in loaded.provides:
        return loaded
    as_stored = _same_points_under(stored.rules, loaded.game)
    fits = _count_adjustments(as_stored) <= _count_adjustments(loaded.game) + _EDITED_HANDS
    return replace(loaded, game=as_stored) if fits else loaded


def _same_points_under(rules: Rules, game: Game) -> Game:
    """The game under another scoring, with one-off points that keep each hand's points."""
    counted = game.points()
    own_points = {
        number: {id: counted[number][id] - round.adjustments.get(id, 0) for id in round.hands}
        for number, round in enumerate(game.played, 1)
    }
    return spreadsheets.adjusted_to(replace(game, rules=game.rules.scored_like(rules)), own_points)


def _count_adjustments(game: Game) -> int:
    return sum(len(round.adjustments) for round in game.rounds)


def _rules(stored: Game, loaded: Loaded) -> Rules:
    if "rules" in loaded.provides:
        return loaded.game.rules
    if "points" in loaded.provides:
        return stored.rules.scored_like(loaded.game.rules)
    return stored.rules


def _player(stored: Player, from_file: Player, loaded: Loaded) -> Player:
    player = replace(stored, name=from_file.name, **non_default_fields(from_file))
    if from_file.gone:
        player = replace(player, leaves=from_file.leaves)
    return replace(player, start=from_file.start) if _has_points(loaded) else player


def _round(stored: Round, from_file: Round, loaded: Loaded) -> Round:
    round = replace(stored, **non_default_fields(from_file))
    if _entries(stored) != _entries(from_file):
        round = replace(
            round,
            cards=from_file.cards,
            hands=from_file.hands,
            written=from_file.written,
            tapped={},
        )
    if "dealers" in loaded.provides or stored.dealer not in round.hands:
        round = _with_dealer_if_playing(round, from_file.dealer)
    return replace(round, adjustments=from_file.adjustments) if _has_points(loaded) else round


def _with_dealer_if_playing(round: Round, dealer: int) -> Round:
    return replace(round, dealer=dealer) if dealer in round.hands else round


def _has_points(loaded: Loaded) -> bool:
    """Whether the file has points. If so, a bonus, fine or start that it lacks was removed."""
    return bool(loaded.provides & {"points", "adjustments"})


def _entries(round: Round) -> object:
    return round.cards, round.bids, round.taken, round.written
