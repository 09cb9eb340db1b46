"""A FlaskForm for each form. WTForms parses and keeps messages; the rules say what is legal."""

import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Self

from flask import request
from flask_wtf import FlaskForm
from werkzeug.datastructures import MultiDict
from wtforms import Field, FieldList, FormField
from wtforms import Form as PlainForm

from scorekeeper import words
from scorekeeper.game.refusal import Refusal
from scorekeeper.web import errors
from scorekeeper.words.remarks import say

Values = Mapping[str, object]
"""What a form's fields hold, by their names."""


def sent_values() -> dict[str, str]:
    """The POST body or else the query, where an unsaved form is kept. A name's last value wins."""
    source = request.form if request.method == "POST" else request.args
    return {name: values[-1] for name, values in source.lists()}


def prefixed(prefix: str, values: Values) -> dict[str, object]:
    """The values of a subform, by the names that its fields have in the form around it."""
    return {f"{prefix}-{name}": value for name, value in values.items()}


def messages(fields: Iterable[Field]) -> Iterator[str]:
    """The errors of these fields, and of all that they have inside them."""
    for field in fields:
        yield from messages(field) if isinstance(field, FormField | FieldList) else field.errors


class Subform(PlainForm):
    """The fields of a `FormField`."""

    class Meta:
        locales = property(lambda _: [words.language.get()])


class Form(FlaskForm):  # type: ignore[misc]
    class Meta(Subform.Meta):
        csrf = False  # CSRFProtect checks every POST.

    def __init__(self, values: Values | None = None) -> None:
        """Without `values`, the form is filled from the request."""
        if values is None:
            values = sent_values()
        texts = {name: str(value) for name, value in values.items() if value is not None}
        super().__init__(MultiDict(texts))
        self.refusal: Refusal | None = None

    @classmethod
    def having(cls, attributes: Mapping[str, object]) -> type[Self]:
        """A subclass with more class attributes, such as a field for each player."""
        return type(cls.__name__, (cls,), dict(attributes))

    @contextmanager
    def attempt(self, field: Field | None = None) -> Iterator[None]:
        """Catch a refusal in the block, and show it as an error on `field` or on the whole form."""
        try:
            yield
        except (Refusal, sqlite3.Error) as error:
            self.refuse(errors.as_refusal(error), field)

    def refuse(self, refusal: Refusal, field: Field | None = None) -> None:
        self.refusal = refusal
        if field is None:
            self.form_errors.append(say(refusal))
        else:
            field.errors = [*field.errors, say(refusal)]

    @property
    def messages(self) -> list[str]:
        """All of its errors, for a page that shows them together."""
        return [*messages(self), *self.form_errors]

    @property
    def status(self) -> int:
        if self.refusal:
            return errors.status(self.refusal)
        return 422 if self.errors else 200
