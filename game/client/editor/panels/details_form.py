"""The form in which one thing is made to differ from the rest of its kind."""

from game.client.dialogs.form import Form, Number, Pick, Text, yes_or_no
from game.client.editor.document import AdventureDocument
from rules.dungeon.drafting.details import Value, adjust, details
from rules.dungeon.map.grid import Square

LONGEST_SPEECH, LARGEST = 400, 9_999  # the rules may allow less, and then say so


def open_details(doc: AdventureDocument, square: Square) -> None:
    found = details(doc.draft, square, doc.rules)
    inputs = {field: _input(field.detail, value) for field, value in found.items()}

    def submit() -> None:
        values = {field: _answer(each) for field, each in inputs.items()}
        adjusted = adjust(doc.draft, square, doc.rules, values)
        doc.edit(lambda _: adjusted)

    name, note = doc.draft.things[square].name, "This changes only this one."
    doc.app.push(Form(doc.app, name, list(inputs.values()), "OK", submit, note))


def _input(label: str, value: Value) -> Text | Pick[bool]:
    if isinstance(value, bool):
        return yes_or_no(label, value)
    if isinstance(value, int):
        return Number(label, value, 0, max(value, LARGEST))
    return Text(label, value, "Nothing", LONGEST_SPEECH)


def _answer(given: Text | Pick[bool]) -> Value:
    return given.value if isinstance(given, Number | Pick) else " ".join(given.text.split())
