"""The form in which one thing is made to differ from the rest of its kind."""

from typing import Any

from game.client.dialogs.form import Form, Number, Pick, Text, yes_or_no
from game.client.editor.document import AdventureDocument
from rules.core.user_files import fields
from rules.dungeon.drafting.details import Value, adjust, details
from rules.dungeon.map.grid import Square


def open_details(doc: AdventureDocument, square: Square) -> None:
    found = details(doc.draft, square, doc.rules)
    inputs = {field: _input(field, value) for field, value in found.items()}

    def submit() -> None:
        values = {field: _answer(each) for field, each in inputs.items()}
        adjusted = adjust(doc.draft, square, doc.rules, values)
        doc.edit(lambda _: adjusted)

    name, note = doc.draft.things[square].name, "This changes only this one."
    doc.app.push(Form(doc.app, name, list(inputs.values()), "OK", submit, note))


def _input(field: fields.Field[Any], value: Value) -> Text | Pick[bool]:
    match field:
        case fields.Number():
            return Number(field.detail, int(value), field.low, field.high)
        case fields.Text():
            return Text(field.detail, str(value), "Nothing", field.longest)
    return yes_or_no(field.detail, bool(value))


def _answer(given: Text | Pick[bool]) -> Value:
    return given.value if isinstance(given, Number | Pick) else " ".join(given.text.split())
