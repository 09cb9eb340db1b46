"""Merging the players: who they are, where they sit, and what a guest starts on."""

from collections.abc import Collection
from dataclasses import replace

from scorekeeper.game.actions.dealing import reassign_dealers, with_guests_on_lowest, with_player
from scorekeeper.game.merge.choosing import Chooser, Side, Sides, Unmergeable
from scorekeeper.game.model import Game, Hand, Player, name_key

_MERGED_SEPARATELY = ("name", "start", "on_lowest", "gone", "leaves", "arrives")


def merged(games: Sides[Game], chooser: Chooser) -> tuple[Player, ...]:
    """The players of both sides. Call `settled` afterwards, once the rounds are merged."""
    _check_ids(games)
    return tuple(_player(games, player_id, chooser) for player_id in _seat_order(games, chooser))


def settled(game: Game, games: Sides[Game], losers: Collection[Side]) -> Game:
    """Drop any guest whose joining was undone, and recompute the starts of `on_lowest` guests."""
    in_a_round = {
        player_id for round in game.rounds for player_id in (*round.hands, *round.adjustments)
    }
    staying = [
        player
        for player in game.players
        if player.id in in_a_round or _versions(games, player.id).map(bool).agreed
    ]
    if any(_is_edited(player, games, losers) for player in game.players if player not in staying):
        raise Unmergeable  # The edit would be dropped along with the guest.
    game = replace(game, players=tuple(staying))
    for player in staying:
        if _has_played_after_leaving(game, player):
            game = _with_leaving_undone(game, player, games, losers)
    players = (_with_start_on_lowest(player, game, games) for player in game.players)
    return with_guests_on_lowest(replace(game, players=tuple(players)))


def _is_edited(guest: Player, games: Sides[Game], losers: Collection[Side]) -> bool:
    """Whether a side that has lost nothing changed this guest, whom the base has too."""
    versions = _versions(games, guest.id).map(
        lambda version: version and (version.name, _typed_start(version), version.leaves)
    )
    sides: set[Side] = {"ours", "theirs"}
    kept = (versions.of(side) for side in sides.difference(losers))
    return versions.base is not None and any(
        version not in (None, versions.base) for version in kept
    )


def _has_played_after_leaving(game: Game, player: Player) -> bool:
    return any(
        player.id in round.hands and not player.is_there(number)
        for number, round in enumerate(game.rounds, 1)
    )


def _with_leaving_undone(
    game: Game, player: Player, games: Sides[Game], losers: Collection[Side]
) -> Game:
    """One side sent the player home, but the user picked the other's rounds, which have them."""
    has_left = _versions(games, player.id).map(lambda version: bool(version and version.gone))
    if not any(has_left.of(side) for side in losers) or all(has_left.devices):
        raise Unmergeable
    staying = replace(player, gone=False, leaves=0)
    rounds = tuple(
        round
        if round.begun or player.is_there(number)
        else replace(round, hands={player.id: Hand()} | round.hands)
        for number, round in enumerate(game.rounds, 1)
    )
    return reassign_dealers(game, replace(with_player(game, staying), rounds=rounds))


def _check_ids(games: Sides[Game]) -> None:
    """An id must mean one person. A file renumbers the players, and each side numbers guests."""
    ids_by_name: dict[str, int] = {}
    for game in games:
        for player in game.players:
            if ids_by_name.setdefault(name_key(player.name), player.id) != player.id:
                raise Unmergeable
    for player in games.ours.players:
        base, _, theirs = _versions(games, player.id)
        if not base and theirs and name_key(theirs.name) != name_key(player.name):
            raise Unmergeable


def _versions(games: Sides[Game], player_id: int) -> Sides[Player | None]:
    def find(game: Game) -> Player | None:
        return next((player for player in game.players if player.id == player_id), None)

    return games.map(find)


def _seat_order(games: Sides[Game], chooser: Chooser) -> list[int]:
    """The order of the players that both sides have is one unit.

    A player that only one side has keeps the neighbour that they have there.
    """
    orders = games.map(lambda game: [player.id for player in game.players])
    in_both = set(orders.ours) & set(orders.theirs)
    shared = orders.map(lambda order: [player_id for player_id in order if player_id in in_both])
    merged_order = list(chooser.choose(shared, kind="seats"))
    for order in orders.devices:
        for seat, player_id in enumerate(order):
            if player_id not in merged_order:
                place = merged_order.index(order[seat - 1]) + 1 if seat else 0
                merged_order.insert(place, player_id)
    return merged_order


def _player(games: Sides[Game], player_id: int, chooser: Chooser) -> Player:
    versions = _versions(games, player_id)
    ours, theirs = versions.devices
    if not (ours and theirs):
        (only,) = filter(None, versions.devices)
        return only
    base = versions.base or Player(id=player_id, name=ours.name)
    player = Sides(base=base, ours=ours, theirs=theirs)

    start = chooser.choose(player.map(_typed_start), kind="start", player=player_id)
    leaving = player.map(lambda version: (version.gone, version.leaves))
    gone, leaves = chooser.choose(leaving, kind="leaves", player=player_id)
    arrival = player.attribute("arrives")  # Only affects rounds that are added later.
    return replace(
        theirs,
        **player.agreed_fields(but=_MERGED_SEPARATELY),
        name=chooser.choose(player.attribute("name"), kind="name", player=player_id),
        start=theirs.start if start is None else start,
        on_lowest=start is None,
        gone=gone,
        leaves=leaves,
        arrives=arrival.of(arrival.changed_by or "theirs"),
    )


def _typed_start(player: Player) -> int | None:
    return None if player.on_lowest else player.start


def _with_start_on_lowest(guest: Player, game: Game, games: Sides[Game]) -> Player:
    """A guest's start is fixed at their first bidding. If the sides differ, it is recomputed."""
    first_round = _first_round(game, guest.id)
    if not guest.on_lowest or first_round is None:
        return guest
    fixed = {
        side.player(guest.id).start
        for side in games.devices
        if _first_round(side, guest.id) == first_round and side.player(guest.id).on_lowest
    }
    if len(fixed) == 1:
        return replace(guest, start=fixed.pop())
    before_arrival = replace(game, rounds=game.rounds[: first_round - 1])
    return with_guests_on_lowest(before_arrival).player(guest.id)


def _first_round(game: Game, player_id: int) -> int | None:
    for round_number, round in enumerate(game.rounds, 1):
        if round.begun and player_id in round.hands:
            return round_number
    return None
