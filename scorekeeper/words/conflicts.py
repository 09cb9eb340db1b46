"""The question that a merge conflict asks, and the notice for the device that is overruled."""

from collections.abc import Sequence
from typing import TypedDict

from scorekeeper.game.actions.events import Conflict, ConflictKind
from scorekeeper.game.merge import Merge
from scorekeeper.game.model import Game
from scorekeeper.words import N_, _, versions

_SUBJECTS: dict[ConflictKind, str] = {
    "bid": N_("Round %(number)s: what did %(name)s bid?"),
    "rule": N_(
        "Round %(number)s: put together, the bids add up to the cards, which is not allowed. "
        "Which set is right?"
    ),
    "took": N_("Round %(number)s: how many tricks did %(name)s take?"),
    "tricks": N_("Round %(number)s: which tricks are right?"),
    "trump": N_("Round %(number)s: what was trump?"),
    "dealer": N_("Round %(number)s: who dealt?"),
    "points": N_("Round %(number)s: which bonus or fine is right for %(name)s?"),
    "round": N_("How did the game go on from round %(number)s?"),
    "score": N_("Is round %(number)s over?"),
    "plan": N_("Which rounds come after round %(number)s?"),
    "name": N_("Which name is right?"),
    "start": N_("What does %(name)s start on?"),
    "leaves": N_("When does %(name)s go home?"),
    "seats": N_("Who sits where?"),
    "fact": N_("Which is right?"),
    "house_rule": N_("Which rule do you play by?"),
    "deleted": N_("Is the deleted game to come back? Your entries are kept either way."),
    "game": N_("Which one is to go on?"),
}
_CHANGES: dict[ConflictKind, str] = {
    "bid": N_("Round %(number)s: the bid for %(name)s was changed from %(old)s to %(new)s."),
    "rule": N_("Round %(number)s: the bids were changed from %(old)s to %(new)s."),
    "took": N_("Round %(number)s: the tricks for %(name)s were changed from %(old)s to %(new)s."),
    "tricks": N_("Round %(number)s: the tricks were changed from %(old)s to %(new)s."),
    "trump": N_("Round %(number)s: trump was changed from %(old)s to %(new)s."),
    "dealer": N_("Round %(number)s: the dealer was changed from %(old)s to %(new)s."),
    "points": N_("Round %(number)s: bonuses and fines were changed from %(old)s to %(new)s."),
    "start": N_("The start for %(name)s was changed from %(old)s to %(new)s."),
    "leaves": N_("%(name)s: “%(old)s” was changed to “%(new)s”."),
    "round": N_("From round %(number)s on, another version was picked. The Log has the old one."),
    "score": N_("From round %(number)s on, another version was picked. The Log has the old one."),
    "game": N_("Another version of the game was picked. The Log has the old one."),
}
_ANY_CHANGE = N_("“%(old)s” was changed to “%(new)s”.")


class Question(TypedDict):
    message: str
    conflicts: list[dict[str, str]]
    are_two_games: bool
    can_keep_both: bool


def question(merge: Merge) -> Question:
    """What the card on the tablet shows."""
    are_two_games = any(conflict.kind == "game" for conflict in merge.open)
    message = _("Another device entered something else. Tap what is right.")
    if are_two_games:
        message = _("Another device has a different game.")
    is_only_deleted = all(conflict.kind == "deleted" for conflict in merge.open)
    if is_only_deleted:
        message = _("This game has been deleted.")
    shown = []
    for conflict in merge.open:
        ours, theirs = versions.side_by_side(conflict, merge.ours, merge.theirs)
        asked = _(
            _SUBJECTS[conflict.kind], number=conflict.number, name=_name(conflict, merge.ours)
        )
        shown.append({"key": conflict.key, "subject": asked, "ours": ours, "theirs": theirs})
    return {
        "message": message,
        "conflicts": shown,
        "are_two_games": are_two_games,
        "can_keep_both": not is_only_deleted,
    }


def overruled(picked: Sequence[Conflict], before: Game, after: Game) -> list[str]:
    """A sentence for each thing that the picks replaced.

    A pick of a round's whole set of bids hides the picks of single bids in that round.
    """
    picked_as_sets = {conflict.number for conflict in picked if conflict.kind == "rule"}

    def is_outranked(conflict: Conflict) -> bool:
        if conflict.kind != "bid":
            return False
        is_unchanged = versions.of(conflict, before) == versions.of(conflict, after)
        return is_unchanged or conflict.number in picked_as_sets

    return [_change(conflict, before, after) for conflict in picked if not is_outranked(conflict)]


def _change(conflict: Conflict, before: Game, after: Game) -> str:
    """A sentence on what a pick changed. Lines that the two versions share are left out."""
    old, new = (text.splitlines() for text in versions.side_by_side(conflict, before, after))
    return _(
        _CHANGES.get(conflict.kind, _ANY_CHANGE),
        number=conflict.number,
        name=_name(conflict, after),
        old=", ".join(line for line in old if line not in new) or versions.NOTHING,
        new=", ".join(line for line in new if line not in old) or versions.NOTHING,
    )


def _name(conflict: Conflict, game: Game) -> str:
    player = versions.player_in(conflict, game)
    return player.name if player else versions.NOTHING
