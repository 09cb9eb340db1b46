"""The sentence for each refusal, warning and highlight."""

from collections import defaultdict
from collections.abc import Iterable

from scorekeeper.game.refusal import Remark
from scorekeeper.game.rules.scoring import Scoring
from scorekeeper.words import N_, _, listed, ngettext, rules, sheets

GAME_REFUSALS = {
    # Numbers and text
    "out_of_range": N_("Use a number from %(least)s to %(most)s, not %(value)s."),
    "not_a_number": N_("“%(text)s” is not a whole number."),
    "not_a_date": N_("“%(text)s” is not a date. Write it like 2026-12-18."),
    "unlikely_year": N_("The year in “%(text)s” must be from %(least)s to %(most)s."),
    "number_missing": N_("A number is needed here."),
    "unprintable": N_("The text has a character that cannot be printed."),
    "too_long": N_("“%(text)s…” is too long: %(most)s characters is the most."),
    # The table
    "no_name": N_("A player needs a name."),
    "same_name": N_("%(name)s is already at the table. Add an initial to tell them apart."),
    "player_count": N_("A game takes %(least)s to %(most)s players, not %(value)s."),
    "table_size": N_("A round takes %(least)s to %(most)s players, not %(value)s."),
    "no_such_player": N_("That player is not in this game."),
    "empty_seat": N_("Nobody sits in that seat. Pick another dealer."),
    "own_neighbour": N_("Pick two different players."),
    "sits_out": N_("%(name)s is not playing in this round."),
    # The plan
    "card_count": N_("A round has %(least)s to %(most)s cards, not %(value)s."),
    "round_count": N_("A game has %(least)s to %(most)s rounds, not %(value)s."),
    "turn_above_start": N_("The fewest cards (%(fewest)s) can’t be more than the most (%(most)s)."),
    "deck_too_small": N_(
        "There are not enough cards for %(cards)s each: %(players)s players can have %(most)s."
    ),
    "no_such_round": N_("There is no round %(number)s."),
    "not_current": N_("Round %(number)s is not the one being played."),
    "already_played": N_("Round %(number)s was scored meanwhile. Pick a later one."),
    "not_played": N_("Round %(number)s is not scored yet."),
    "game_over": N_("The game is over."),
    "no_shorter_way": N_("The way back from here is no shorter than the rest of the game."),
    "nothing_played": N_("No round is scored yet, so there is no result to end on."),
    # Bids and tricks
    "bid_range": N_("%(name)s can bid from 0 to %(most)s, not %(value)s."),
    "tricks_range": N_("%(name)s can take from 0 to %(most)s tricks, not %(value)s."),
    "bid_missing": N_("%(name)s has no bid."),
    "tricks_missing": N_("The tricks for %(name)s are missing."),
    "tricks_sum": N_("The tricks add up to %(taken)s, but must add up to %(cards)s."),
    "forbidden_bid": N_("%(name)s can’t bid %(bid)s: the bids would add up to %(cards)s."),
    "bids_add_up": N_("The bids add up to %(cards)s. One of them must be changed."),
    "points_missing": N_("The points for %(name)s are missing."),
    "gap": N_("It has entries, but round %(number)s before it has no tricks."),
    # A game's revisions
    "nothing_to_undo": N_("There is nothing to undo."),
    "nothing_to_redo": N_("There is nothing to redo."),
    "bad_write": N_("That entry could not be understood. Reload the page and try again."),
    "moved_on": N_("Another device changed this meanwhile. It is shown as it stands now."),
}
"""What the rules and the actions refuse. The script gets these, to say them with no laptop."""

_SERVER_ONLY = {
    "no_bids": N_("No bid is ticked. If everybody bids 0, tick the last player’s 0."),
    "changed_too": N_(
        "Another device has just changed this to “%(value)s”. Save again to use yours."
    ),
    # Forms
    "ambiguous_date": N_("The date “%(text)s” can be read in two ways. Write it like 2026-12-18."),
    "future_date": N_("That date is in the future."),
    "list_too_long": N_("The list is too long: %(most)s numbers is the most."),
    # Saving
    "conflict": N_("The game was changed somewhere else first, so this was not saved."),
    "id_taken": N_("Another device has started a different game in this one’s place."),
    "unknown_base": N_("The laptop lacks a part of this game, as after going back to a backup."),
    "other_folder": N_("This game belongs to another laptop."),
    "is_demo": N_("This laptop runs a demo. Your games wait for their own laptop."),
    "not_over": N_("The game is not over on the laptop, so there is no picture of its result yet."),
    "no_such_game": N_("There is no such game here."),
    "binned": N_("This game is deleted. It can be brought back from Deleted games."),
    "played_on": N_("The game was not deleted, since another device has changed it meanwhile."),
    "no_such_link": N_(
        "This watch link does not work any more. Ask the scorekeeper for a new one."
    ),
    "cannot_save": N_(
        "Nothing can be saved in %(folder)s (%(reason)s). Is the disk full or read-only?"
    ),
    "damaged": N_(
        "%(path)s is damaged, and is left as it is. Stop the app, and put a backup back with: "
        "%(command)s"
    ),
    "game_was_damaged": N_(
        "A game was damaged on the laptop’s disk. The home page says what was done. Try again."
    ),
    "game_mended": N_("“%(name)s” was damaged on the disk, and is mended. Its scores are whole."),
    "game_set_back": N_(
        "“%(name)s” was damaged on the disk, and has gone back to an earlier step. A tablet "
        "that has the game sends what is missing. Look it over."
    ),
    "game_lost": N_(
        "“%(name)s” was damaged on the disk, and no backup has it. Load it from a file, or open "
        "the app on a tablet that has it."
    ),
    "game_left_out": N_(
        "“%(name)s” is damaged on the disk, and could not be mended. It is left out when all "
        "games are downloaded or exported."
    ),
    "was_missing": N_(
        "The database was missing, so the app has started empty. There are backups. Stop the app, "
        "and run: %(command)s"
    ),
    "no_backup": N_("The automatic backup failed (%(reason)s). Download a backup from Files."),
    "in_use": N_("%(path)s is in use. Stop the app first."),
    "no_data": N_("There is no score keeper’s data in %(folder)s."),
    "no_backups": N_("There are no backups in %(folder)s."),
    "no_such_backup": N_("There is no such backup. “scorekeeper restore” lists them."),
    "bad_backup": N_("%(path)s cannot be put back (%(reason)s). Nothing has changed."),
    "damaged_no_backup": N_(
        "%(path)s is damaged, and is left as it is. There is no backup. To start afresh, stop the "
        "app and move the files named games.sqlite* away."
    ),
    "newer_database": N_("%(path)s is from a newer version of the app. Upgrade to open it."),
    "no_such_name": N_("Nobody called %(name)s has played here."),
    "same_spelling": N_("Those two are already the same player."),
    "marked_as_one": N_(
        "%(name)s and %(other)s are marked as one player, who is counted once. If they are two, "
        "unmark them on the player’s page in the league."
    ),
    "played_together": N_("%(name)s and %(other)s have played in the same game."),
    # Files
    "no_file": N_("Choose a file first."),
    "cannot_open": N_("Cannot open it (%(reason)s)."),
    "output_exists": N_("That file is there already, and may hold scores. Pick another name."),
    "too_large": N_("The file is too large: %(most)s MB is the most."),
    "no_memory": N_("The file is too large for this computer’s memory."),
    "empty_file": N_("The file is empty."),
    "not_text": N_("This is not a JSON, CSV, xlsx, xls or ods file."),
    "not_a_workbook": N_(
        "This cannot be read as xlsx, xls or ods. It may be damaged, or have a password."
    ),
    "unpacks_too_large": N_("The file unpacks to too much: %(most)s MB is the most."),
    "upload_gone": N_("The files are no longer at hand. Choose them again."),
    "tricks_and_points": N_("A round has “tricks” or “points”, not both."),
    "slips": "%(slips)s",
    "not_json": N_("This is not valid JSON: see line %(line)s, column %(position)s."),
    "not_a_game": N_("This is not a game: it should be an object with “players” and “rounds”."),
    "too_deep": N_("The file is nested too deeply: %(most)s levels is the most."),
    "huge_number": N_("The file has a number that is far too long."),
    "too_many_values": N_("The file has too many values: %(most)s for each game is the most."),
    "too_many_games": N_("The file has too many games: %(most)s is the most."),
    "written_stay": N_("Rounds whose tricks are not known keep their written points."),
    "no_games": N_("The file has no games."),
    "newer_file": N_("The file’s format is from a newer version of the app. Upgrade to open it."),
    "repeated_key": N_("The key “%(key)s” is there twice."),
    "unknown_key": N_("“%(key)s” is not a key of the game file."),
    "missing_key": N_("“%(key)s” is missing."),
    "wrong_value": N_("“%(key)s” cannot be %(text)s."),
    "wrong_choice": N_("“%(key)s” cannot be %(text)s. Use one of: %(choices)s."),
    "too_low": N_("“%(key)s” cannot be %(text)s: %(ge)s is the least."),
    "too_high": N_("“%(key)s” cannot be %(text)s: %(le)s is the most."),
    "unknown_preset": N_("There is no scoring called “%(text)s”. Use one of: %(choices)s."),
    "unknown_name": N_("%(name)s is not one of the players."),
    "list_length": N_("“%(key)s” has %(length)s values, but there are %(players)s players."),
    "kept_as_written": N_("The tricks add up to %(taken)s, not %(cards)s. Kept as written."),
    "kept_as_played": N_("The bids add up to the cards. Kept as played."),
    # Loading
    "look_again": N_("Your corrections are in. Look over the totals again, and then load."),
    "mend_fields": N_("A title, a date or a group cannot be used. Mend the one that is marked."),
    "none_ticked": N_("No game is ticked, so there is nothing to load."),
    "added": N_("Added."),
    "filled_in": N_("Already here, and filled in with what the file adds."),
    "result_deleted": N_(
        "Its result was also here as a game of its own, which goes to Deleted games."
    ),
    "known": N_("Already here."),
    "differs": N_("Not loaded: it disagrees with the stored game, which is kept."),
    "replaced": N_("Replaced the stored game. Undo in the game brings that back."),
    "in_bin": N_("Not loaded: this game is deleted. It can be brought back from Deleted games."),
    # Printing and serving
    "no_pango": N_(
        "PDFs need the Pango library, which is missing here. Start the app with a double click "
        "on Windows.bat, Mac.command or Linux.sh in its “start” folder, which brings Pango along. "
        "Until then, print from the browser."
    ),
    "pdf_busy": N_("The PDF is still being made. It comes by itself in a moment."),
    "pdf_failed": N_("The PDF could not be made. Try again, or print from the browser."),
    "no_font": N_(
        "No font on the computer has %(characters)s, so boxes stand in. Install one that does, "
        "such as Noto, or print from the browser."
    ),
    "cannot_listen": N_(
        "Cannot listen on %(host)s, port %(port)s (%(reason)s). Try another --port."
    ),
    "bad_public_url": N_("The public URL should look like https://cards.example, with no path."),
    "nothing_typed": N_("Nothing is typed in yet."),
    "unlikely_points": N_("No hand could give these, by this game’s scoring. %(cells)s."),
    "rounds_left": N_("Rounds that are filled in: %(played)s of %(all)s. Did the game end there?"),
    "erases_tricks": N_(
        "Not saved yet. In round %(rounds)s, the tricks that are stored no longer give these "
        "numbers. Saving keeps the numbers, and erases everybody’s tricks there. To correct a bid "
        "or a trick, pick “Bids and tricks”."
    ),
}

SENTENCES = GAME_REFUSALS | _SERVER_ONLY | sheets.SENTENCES

_PLACES = {
    "tab": N_("tab “%(tab)s”"),
    "game": N_("game %(game)s"),
    "row": N_("row %(row)s"),
    "round": N_("round %(round)s"),
    "column": N_("column “%(column)s”"),
}


def say(remark: Remark) -> str:
    """The sentence, after the place in a file that it is about."""
    facts = {name: _worded(fact) for name, fact in remark.facts.items()}
    place = ", ".join(_(words, **facts) for key, words in _PLACES.items() if key in facts)
    place = place[:1].upper() + place[1:]
    parts = [facts.get("file"), place, _(SENTENCES[remark.code], **facts)]
    text = ": ".join(str(part) for part in parts if part)
    return text.encode(errors="replace").decode()  # A file can hold half a surrogate pair.


def say_each_once(remarks: Iterable[Remark]) -> list[str]:
    """A remark that repeats across a workbook's tabs is said once, with a count of the others."""
    alike: dict[str, dict[object, Remark]] = defaultdict(dict)
    for remark in remarks:
        facts = dict(remark.facts)
        tab = facts.pop("tab", None)
        alike[say(Remark(remark.code, **facts))][tab] = remark
    sentences = []
    for by_tab in alike.values():
        first, *others = by_tab.values()
        more = ngettext(
            "The same in %(num)s more tab.", "The same in %(num)s more tabs.", len(others)
        )
        sentences.append(f"{say(first)} {more % {'num': len(others)}}" if others else say(first))
    return sentences


def _worded(fact: object) -> object:
    if isinstance(fact, list):
        return " ".join(map(say, fact)) if isinstance(fact[0], Remark) else listed(fact)
    return rules.scoring(fact) if isinstance(fact, Scoring) else fact
