"""The endpoints that the play screen's script syncs through. docs/sync.md has the protocol."""

from flask import Blueprint, Response, jsonify, request
from flask.typing import ResponseReturnValue

from scorekeeper.game.refusal import Refusal
from scorekeeper.store import branches, catalogue, revisions
from scorekeeper.web import bodies, device, folder, responses, snapshot
from scorekeeper.web.context import db
from scorekeeper.words import conflicts

blueprint = Blueprint("sync", __name__, url_prefix="/games/<game_id>")

LARGEST_PUSH = 2_000_000  # Bytes. The longest game has a quarter of that in writes.


@blueprint.get("/board")
def board(game_id: str) -> Response:
    on_tablet = request.args.get("has")
    if on_tablet:
        folder.check_same_folder()

    def render() -> tuple[str, Response]:
        if on_tablet and not branches.is_merged(db(), game_id, on_tablet):
            raise Refusal("unknown_base")  # A backup has been restored.
        head = revisions.head(db(), game_id)
        return head.id, jsonify(snapshot.of(head))

    return responses.poll(catalogue.head_id(db(), game_id), render)


@blueprint.post("/push")
def push(game_id: str) -> ResponseReturnValue:
    folder.check_same_folder()
    sent = bodies.read(bodies.SentPush)
    whole, writes = sent.whole_game(game_id), sent.chain()
    if whole:
        branches.store_whole_game(db(), *whole)
    has_play = branches.store(db(), game_id, writes)
    if has_play or sent.starts_game:
        device.set_own_game(game_id)
    if sent.more:
        return Response(status=204)
    last_id = sent.writes[-1].id
    if sent.is_own_start and branches.is_another_game(db(), game_id, last_id):
        return {"is_another_game": True}, 409
    if merge := branches.merge_branch(db(), game_id, last_id, sent.picks):
        return conflicts.question(merge), 409
    return Response(status=204)


@blueprint.post("/deletion")
def deletion(game_id: str) -> Response:
    """Apply a deletion made on a tablet, unless another device has changed the game since."""
    folder.check_same_folder()
    sent = bodies.read(bodies.SentDeletion)
    with db().transaction():
        deleted = revisions.by_id(db(), game_id, sent.revision)
        head = revisions.head(db(), game_id)
        if deleted is None or head.game != deleted.game:
            raise Refusal("played_on")
        catalogue.set_binned(db(), game_id, True)
    return Response(status=204)
