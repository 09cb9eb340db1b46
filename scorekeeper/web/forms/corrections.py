"""The form on which an upload's reading is corrected: its fields, and what a change to each does.

The corrections are kept with the upload, so a field counts only when it has been changed. A field's
name is its kind and what it is about, such as `row:0:7` for the eighth row of the first table.
"""

import json
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, get_args

from wtforms import BooleanField, Field, RadioField, SelectField

from scorekeeper.files.found import Answer
from scorekeeper.loading import spreadsheets
from scorekeeper.loading.batch import Batch
from scorekeeper.loading.spreadsheets import (
    COLUMN_ROLES,
    OWN_ROLES,
    ROW_ROLES,
    Columns,
    Table,
    column_letters,
)
from scorekeeper.web.forms import Form, fields
from scorekeeper.web.review import Review, Row, Section
from scorekeeper.web.uploads import Upload
from scorekeeper.words import _, _l, sheets

_ANSWERS = get_args(Answer)
_TEXT_FIELDS = {
    "title": fields.Text(_l("Title"), default=""),
    "date": fields.PastDate(_l("Date")),
    "group": fields.Group(),
    "groups": fields.Group(),
    "name": fields.Name(_l("Name")),
}


# Drawing


def form_for(upload: Upload, review: Review) -> Form:
    """The review page's form. `as_drawn` has its initial values, for the page to send back."""
    form_fields: dict[str, Field] = {"groups": _TEXT_FIELDS["groups"]}
    values = {"groups": upload.batch.group_for_all}
    entries = [entry for section in review.sections for entry in _section_fields(section)]
    entries += [entry for row in review.rows_on_page for entry in _game_fields(row)]
    for name, field, value in entries:
        form_fields[name], values[name] = field, value
    values |= {name: text for name, text in upload.refused_texts.items() if name in values}
    form = Form.having(form_fields)(values)
    form.validate()
    form.as_drawn = json.dumps(values, ensure_ascii=False)
    return form


_Entry = tuple[str, Field, str]  # A field's name, the field, and its value.


def _section_fields(section: Section) -> list[_Entry]:
    entries: list[_Entry] = []
    column_choices = fields.choices({role: _(name) for role, name in sheets.COLUMN_ROLES.items()})
    for index, column in section.columns.by_index.items():
        label = _("Column %(letters)s", letters=column_letters(index))
        role_field = SelectField(label, choices=column_choices)
        entries.append((f"column:{section.number}:{index}", role_field, column.role))
        if column.role in OWN_ROLES and not section.columns.has_row_per_hand:
            entries.append((f"name:{section.number}:{index}", _TEXT_FIELDS["name"], column.player))

    row_names = {"play": sheets.PLAY_ROWS[_what_a_row_is(section.columns)]} | sheets.ROW_ROLES
    row_choices = fields.choices({role: _(name) for role, name in row_names.items()})
    for shown in section.tables:
        table = shown.table
        is_read = _tick(not table.is_passed_over)
        entries.append((f"read:{shown.number}", BooleanField(shown.name), is_read))
        for index in shown.rows:
            field = SelectField(_("Row %(number)s", number=index + 1), choices=row_choices)
            entries.append(
                (f"row:{shown.number}:{index}", field, table.outcome.reading.rows[index])
            )
    return entries


def _what_a_row_is(columns: Columns) -> str:
    if columns.has_row_per_hand:
        return "hand"
    return "game" if columns.has_results else "round"


def _game_fields(row: Row) -> list[_Entry]:
    offer = row.offer
    game, key = offer.loaded.game, offer.key
    entries = [
        (f"tick:{key}", BooleanField(_("Load this game")), _tick(offer.is_ticked)),
        (f"title:{key}", _TEXT_FIELDS["title"], game.title),
        (f"date:{key}", _TEXT_FIELDS["date"], str(game.date or "")),
        (f"group:{key}", _TEXT_FIELDS["group"], game.group),
    ]
    if offer.can_recount:
        if game.result_only:
            recount = BooleanField(_("Count a 0 as a total after all"))
        else:
            recount = BooleanField(_("Count the points again, in place of the sheet’s totals"))
        entries.append((f"recount:{key}", recount, _tick(offer.is_recounted)))
    if row.dispute:
        answer = RadioField(choices=fields.choices(dict.fromkeys(_ANSWERS, "")))
        entries.append((f"answer:{key}", answer, row.dispute.answer))
    return entries


def _tick(is_ticked: bool) -> str:
    return "on" if is_ticked else ""


# Applying what was sent


def apply(upload: Upload, sent: Mapping[str, str]) -> bool:
    """Make the corrections. True if they changed how any table is read."""
    as_drawn = {}
    with suppress(ValueError):
        as_drawn = json.loads(sent.get("as_drawn", "{}"))
    if not isinstance(as_drawn, dict):
        as_drawn = {}
    changes = {name: text for name, text in sent.items() if as_drawn.get(name) != text}

    before = _readings(upload.batch)
    # Fields for all games go first, so that a field for one game can override them.
    for name in sorted(changes, key=lambda name: name not in ("groups", "answers")):
        _apply_one(upload, name, changes[name])
    return _readings(upload.batch) != before


def _readings(batch: Batch) -> list[object]:
    return [(table.is_passed_over, table.outcome.reading) for table in batch.tables]


def _apply_one(upload: Upload, name: str, text: str) -> None:
    batch = upload.batch
    kind, _separator, subject = name.partition(":")
    value: Any = text
    if kind in _TEXT_FIELDS:
        form = Form.having({"field": _TEXT_FIELDS[kind]})({"field": text})
        if not form.validate():
            upload.refused_texts[name] = text
            return
        upload.refused_texts.pop(name, None)
        value = form["field"].data

    match kind:
        case "answers" if value in _ANSWERS:
            upload.answer = value
            batch.answers.clear()
        case "answer" if value in _ANSWERS:
            batch.answers[subject] = value
        case "groups":
            batch.set_group_for_all(value)
        case "tick":
            batch.ticks[subject] = bool(text)
        case "recount":
            batch.recounts[subject] = bool(text)
        case "title" | "date" | "group":
            batch.facts[subject][kind] = value
        case "points" | "totals" | "confirm":
            _apply_answer(batch, kind, table_number=text)
        case "column" | "name" | "row" | "read":
            _apply_table_change(batch, kind, subject, value)
        case _:
            return
    upload.is_corrected |= kind not in ("answers", "answer", "recount")


def _apply_answer(batch: Batch, answer: str, table_number: str) -> None:
    """Confirm a table's reading: as it is, or with its numbers as points or as running totals."""
    if table := _table(batch, table_number):
        columns = table.outcome.reading.columns
        if answer != "confirm" and columns.has_one_number:
            columns = columns.with_numbers(answer)
        batch.correct_columns(table, columns, confirms=True)


def _apply_table_change(batch: Batch, kind: str, subject: str, value: Any) -> None:
    """Change a table, a row or a column. Values that the page never offers are ignored."""
    table_number, _separator, index_text = subject.partition(":")
    table, index = _table(batch, table_number), _index(index_text)
    if not table:
        return
    columns = table.outcome.reading.columns
    if kind == "read":
        table.is_passed_over = not value
    elif kind == "row" and index in table.rows and value in ROW_ROLES:
        batch.correct_row(table, index, value)
    elif kind == "column" and index in columns.by_index and value in COLUMN_ROLES:
        batch.correct_columns(table, spreadsheets.with_role(table, index, value), confirms=True)
    elif kind == "name" and index in columns.by_index and value:
        batch.correct_columns(table, spreadsheets.with_name(columns, index, value), confirms=False)


def _table(batch: Batch, number_text: str) -> Table | None:
    number = _index(number_text)
    return batch.tables[number] if 0 <= number < len(batch.tables) else None


def _index(text: str) -> int:
    """-1 for a text that is no index."""
    try:
        return int(text)
    except ValueError:
        return -1
