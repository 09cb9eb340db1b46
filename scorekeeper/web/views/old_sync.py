"""The addresses that earlier releases' scripts send to. Tablets keep those for years."""

from dataclasses import replace

from flask import Blueprint, Response
from flask.typing import ResponseReturnValue

from scorekeeper.actions.events import PutBack, Start
from scorekeeper.actions.play import TapTricks
from scorekeeper.files import gamefile
from scorekeeper.merge import Side
from scorekeeper.refusal import Refusal
from scorekeeper.store import branches, merging, revisions
from scorekeeper.store.revisions import Write
from scorekeeper.web import bodies, device, folder
from scorekeeper.web.context import db, stored_game
from scorekeeper.words import conflicts

blueprint = Blueprint("old_sync", __name__, url_prefix="/games/<game_id>")
blueprint.before_request(folder.check_claim)


@blueprint.post("/writes")
def write(game_id: str) -> Response:
    """One write. After a 409 the script hands in its whole chain, to `merge`."""
    sent = bodies.read(bodies.SentWrite)
    if isinstance(sent.action, bodies.SentWhole):
        if (sent.action.do, sent.id) != (Start.code, game_id):
            raise Refusal("bad_write")
        game = replace(gamefile.parsed_game(sent.action.game).game, id=game_id)
        branches.store_whole(db(), Write(id=game_id, event=Start(), time=sent.action.time), game)
        device.plays(game_id)
    elif branches.is_unmerged(db(), game_id, sent.id):
        raise Refusal("conflict")
    elif revisions.write(db(), game_id, sent.as_write()):
        device.plays(game_id)
    return Response(status=204)


@blueprint.post("/merges")
def merge(game_id: str) -> ResponseReturnValue:
    sent = bodies.read(bodies.SentPush)
    stored_game(game_id)  # The script expects a game that is missing or deleted to be refused.
    if branches.store(db(), game_id, [write.as_write() for write in sent.writes]):
        device.plays(game_id)
    last_id = sent.writes[-1].id
    found = merging.merge_branch(db(), game_id, last_id, sent.picks, merge_id=f"{last_id}-merge")
    if not found:
        return Response(status=204)
    question = conflicts.question(found)
    clashes = [
        conflict | {side: " · ".join(conflict[side].splitlines()) for side in ("ours", "theirs")}
        for conflict in question["conflicts"]
    ]
    return {"message": question["message"], "clashes": clashes}, 409


@blueprint.post("/put-back")
def put_back(game_id: str) -> Response:
    """The script cannot ask which game is to go on, so the one with more rounds played does."""
    sent = bodies.read(bodies.SentGameFile)
    game = replace(gamefile.parsed_game(sent.game).game, id=game_id)
    if sent.tapped:
        game = TapTricks(number=game.number, tricks=sent.tapped).apply(game)
    branches.store_whole(db(), Write(id=sent.id, event=PutBack()), game)
    if found := merging.merge_branch(db(), game_id, sent.id, picks={}):
        side: Side = "ours" if found.ours.number >= found.theirs.number else "theirs"
        picks = {conflict.key: side for conflict in found.open}
        merging.merge_branch(db(), game_id, sent.id, picks)
    return Response(status=204)
