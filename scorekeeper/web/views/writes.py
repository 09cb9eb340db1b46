"""What the play screen's script asks and sends. Old copies of it use these for years."""

from dataclasses import replace

from flask import Blueprint, Response, jsonify, request
from flask.typing import ResponseReturnValue

from scorekeeper.actions.play import TapTricks
from scorekeeper.files import gamefile
from scorekeeper.merge import Merge
from scorekeeper.refusal import Refusal
from scorekeeper.store import catalogue, merging, revisions
from scorekeeper.web import bodies, device, responses, snapshot
from scorekeeper.web.context import db
from scorekeeper.words import conflicts
from scorekeeper.words.remarks import say

blueprint = Blueprint("writes", __name__, url_prefix="/games/<game_id>")

LARGEST_CHAIN = 2_000_000  # Bytes. The longest game has a quarter of that in writes.


@blueprint.get("/board")
def board(game_id: str) -> Response:
    def render() -> tuple[str, Response]:
        head, on_tablet = revisions.head(db(), game_id), request.args.get("has")
        # If the laptop lacks the tablet's revision, a backup has been restored.
        if on_tablet and not revisions.by_id(db(), game_id, on_tablet):
            raise Refusal("unknown_base")
        return head.id, jsonify(snapshot.of(head))

    return responses.poll(catalogue.head_id(db(), game_id), render)


@blueprint.post("/writes")
def write(game_id: str) -> Response:
    sent = bodies.read(bodies.SentWrite)
    if isinstance(sent.action, bodies.SentStart):
        if sent.id != game_id:
            raise Refusal("bad_write")
        game = gamefile.parsed_game(sent.action.game).game
        merging.begin(db(), replace(game, id=game_id), made_at=sent.action.time)
        device.plays(game_id)
    elif revisions.write(db(), game_id, sent.as_write()):
        device.plays(game_id)
    return Response(status=204)


@blueprint.post("/merges")
def merge(game_id: str) -> ResponseReturnValue:
    chain = bodies.read(bodies.SentChain)
    writes = [sent.as_write() for sent in chain.writes]
    try:
        merging.merge(db(), game_id, writes, chain.picks)
    except merging.Conflicts as found:
        return {"message": say(Refusal("pick_a_side")), "clashes": _questions(found.merge)}, 409
    if any(write.event.is_play for write in writes):
        device.plays(game_id)
    return Response(status=204)


@blueprint.post("/put-back")
def put_back(game_id: str) -> Response:
    sent = bodies.read(bodies.SentGame)
    game = replace(gamefile.parsed_game(sent.game).game, id=game_id)
    if sent.tapped:
        game = TapTricks(number=game.number, tricks=sent.tapped).apply(game)
    merging.put_back(db(), sent.id, game)
    return Response(status=204)


def _questions(merge: Merge) -> list[dict[str, str]]:
    return [
        {
            "key": conflict.key,
            "subject": conflicts.subject(conflict, merge.ours),
            "ours": conflicts.version(conflict, merge.ours),
            "theirs": conflicts.version(conflict, merge.theirs),
        }
        for conflict in merge.open
    ]
