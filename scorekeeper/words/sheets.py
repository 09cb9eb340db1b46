"""What is said about a spreadsheet: its faults, the guess's doubts, notes, and the roles' names."""

from scorekeeper.words import N_

_FAULTS = {
    # The file
    "not_csv": N_("This cannot be read as CSV. Look for a quotation mark that is never closed."),
    "numbers_file": N_(
        "This is a Numbers file. In Numbers, choose Export and then Excel, and load that file."
    ),
    "zip_of_files": N_("This is a zip of several files. Unpack it, and load the files in it."),
    "too_many_rows": N_("The file has too many rows: %(most)s is the most."),
    "too_many_columns": N_("The table has too many columns: %(most)s is the most."),
    "too_many_cells_in_all": N_("The workbook has too many cells: %(most)s is the most."),
    "tab_too_large": N_(
        "It stretches over more than %(most)s cells. Look for a stray cell far down or far to the "
        "right, and delete it."
    ),
    "no_table": N_("No game was found: there is no table of numbers."),
    # The columns
    "unknown_role": N_("“%(text)s” is not something that a column holds. Use one of: %(choices)s."),
    "flag_length": N_("--columns has %(given)s columns, but the table has %(columns)s."),
    "repeated_role": N_(
        "Columns %(letters)s hold the same thing. Leave one out, or change its choice or its name."
    ),
    "names_twice": N_("A table has a column of players, or names over its columns, but not both."),
    "whose_numbers": N_(
        "Whose are the numbers? Give each of their columns a name, or say which column has the "
        "players."
    ),
    "no_numbers": N_("No column holds bids, points or totals."),
    "only_bids": N_("No column holds tricks, points or totals."),
    "only_marks": N_(
        "No column says how many tricks were taken, or gives the points. These may say made or "
        "missed, which is not enough: %(columns)s."
    ),
    "result_of_a_round": N_("A table of final totals has no rounds, cards, bids or tricks."),
    "unconfirmed": N_("Nothing is loaded: first answer the question about the table."),
    # The rows
    "no_rows": N_("There are no rows under the headings."),
    "nothing_filled_in": N_("No game was found: nothing is filled in."),
    "too_many_players": N_("With %(name)s the game has too many players: %(most)s is the most."),
    "empty_cell": N_("The cell for “%(heading)s” is empty."),
    "unknown_trump": N_("“%(text)s” is not a suit."),
    "repeated_row": N_("%(name)s already has a row in this round."),
    "repeated_round": N_("Round %(number)s is already in row %(other)s."),
    "names_alike": N_(
        "Is “%(name)s” the same player as “%(other)s”? Spell them alike, or give both a row in "
        "this round."
    ),
    "missing_round": N_("There are no rows for it."),
    "rows_disagree": N_("“%(heading)s” is not the same as in row %(other)s."),
}

_DOUBTS = {
    "unknown_headings": N_(
        "The headings do not say what the columns hold. If the rounds run across, first turn the "
        "table in your spreadsheet."
    ),
    "can_be_players": N_("Column %(letters)s seems to hold the players. What do the others hold?"),
    "may_be_player": N_("Is “%(text)s” a player? If not, leave the column out."),
    "may_not_be_totals": N_(
        "The numbers look like places, or like a season’s running sums. If they are, put each "
        "game’s own totals in the spreadsheet instead."
    ),
    "date_below": N_("This date stands below the scores. Has each game got its own date?"),
    "cards_begin_again": N_(
        "The cards begin again here. If that is a new game, give it headings of its own in the "
        "spreadsheet."
    ),
    "columns_not_understood": N_(
        "These columns have numbers that are not understood, and are left out: %(columns)s."
    ),
    "bids_or_tricks": N_("The numbers leave it open which are the bids, and which the tricks."),
    "no_points": N_("%(name)s has no points here, and gets none for the round."),
    "no_saved_value": N_(
        "Cell %(cell)s has a formula whose value is not saved, and counts as empty. Open the file "
        "in your spreadsheet program, and save it again."
    ),
    "games_or_rounds": N_("Many rows have the same date or number. Is each of them a whole game?"),
    "round_alone": N_("This round is read as a game of its own. Is its date or game number right?"),
    "row_unclear": N_("Is this row a round or a game, sums, or one-off points?"),
    "points_or_totals": N_("The numbers can be each round’s points, or running totals."),
    "sums_far_off": N_(
        "Most of these sums do not follow from the rounds. If they are not the result, leave the "
        "row out."
    ),
}

_LEFT_OUT = {
    "no_game_in_tab": N_("The tab “%(name)s” holds no game, and is passed over."),
    "tab_passed_over": N_("%(reason)s The tab is passed over."),
    "table_passed_over": N_("Rows %(first)s to %(last)s are passed over."),
    "table_empty": N_(
        "The table in rows %(first)s to %(last)s is not filled in, and is passed over."
    ),
    "blank_games": N_("Nothing is filled in for the game in row %(rows)s, so it is passed over."),
    "overview": N_("Not loaded, since it repeats or sums up other games here: row %(rows)s."),
    "columns_left_out": N_("Columns that are left out: %(columns)s."),
    "row_left_out": N_("Row %(number)s, “%(text)s”, is left out."),
    "rows_left_out": N_("Rows %(first)s to %(last)s are left out."),
    "cells_left_out": N_("These cells are left out: %(cells)s."),
    "rounds_not_played": N_("Not played, so the zeros or points there are left out: row %(rows)s."),
    "only_zeros": N_("The file’s points are all 0, so they are worked out from bids and tricks."),
    "absent": N_("Left out, with no score in this game: %(names)s."),
    "zero_for_absent": N_("A total of 0 is taken to mean away, for %(names)s."),
    "date_left_out": N_("The date “%(text)s” is unclear, and is left out."),
    "date_to_come": N_("The date “%(text)s” is in the future, and is left out."),
}

_NOTES = {
    "date_as_title": N_("“%(text)s” is not a date, so it is the title."),
    "no_row": N_("%(name)s has no row in round %(rounds)s, and is counted as sitting out."),
    "preset_found": N_("The file’s own points match the scoring “%(preset)s”, which is used."),
    "formula_found": N_("The file’s own points follow this scoring, which is used. %(scoring)s"),
    "rule_dropped": N_("The stored game has the house rule “%(rule)s”, and the file’s has not."),
    "rule_and_one_offs": N_(
        "The stored game counts “%(rule)s” by itself. If the file’s bonuses and fines are for "
        "that, they would count twice."
    ),
    "own_points": N_(
        "%(name)s has %(written)s points, where the scoring gives %(expected)s. The sheet’s are "
        "kept, with %(amount)s as one-off points."
    ),
    "impossible_gain": N_(
        "%(name)s gains %(gain)s, which no hand could give. It is kept as written."
    ),
    "garbled_names": N_(
        "Are letters wrong in %(names)s? The file is probably saved in an old Mac or Windows "
        "encoding. Save it as CSV UTF-8, and load it again."
    ),
    "more_one_offs": N_("More hands have one-off points in the same way: %(count)s."),
    "one_off_row": N_("%(name)s has %(amount)s as one-off points."),
    "starts_on": N_("By this total, %(name)s started on %(amount)s."),
    "adding_slip": N_(
        "For %(name)s, %(sum)s is written as %(total)s. The sheet’s total is kept, with %(amount)s "
        "as one-off points."
    ),
    "sum_kept": N_(
        "The sum for %(name)s is %(sum)s, but the rounds come to %(counted)s. The sheet’s total is "
        "kept, with %(amount)s as one-off points."
    ),
    "sum_disagrees": N_("The sum for %(name)s is %(sum)s, but the rounds come to %(counted)s."),
    "results_sum_disagrees": N_(
        "The sum for %(name)s is %(sum)s, but the games come to %(counted)s."
    ),
}

SENTENCES = _FAULTS | _DOUBTS | _LEFT_OUT | _NOTES

COLUMN_ROLES = {
    "-": N_("Left out"),
    "round": N_("Round"),
    "cards": N_("Cards"),
    "date": N_("Date"),
    "player": N_("Player"),
    "bid": N_("Bid"),
    "tricks": N_("Tricks"),
    "points": N_("Points"),
    "total": N_("Total"),
    "result": N_("Final total"),
    "dealer": N_("Dealer"),
    "trump": N_("Trump"),
    "game": N_("Game number"),
    "title": N_("Title"),
    "group": N_("Group"),
    "adjust": N_("One-off points"),
    "start": N_("Starting total"),
    "seat": N_("Seat"),
    "out": N_("Sits out"),
    "as_written": N_("As written"),
    "id": N_("The game’s id"),
    "rules": N_("Rules"),
}

# The label of the row role "play", by what one row of the table stands for.
PLAY_ROWS = {"round": N_("A round"), "game": N_("A game"), "hand": N_("A player’s row")}
ROW_ROLES = {
    "sums": N_("Sums"),
    "adjust": N_("One-off points"),
    "fines": N_("Minus points"),
    "start": N_("Starting totals"),
    "headings": N_("Headings"),
    "labels": N_("Title or date"),
    "bid": N_("A round’s bids"),
    "tricks": N_("A round’s tricks"),
    "points": N_("A round’s points"),
    "total": N_("A round’s totals"),
    "-": N_("Left out"),
}
