"""Reading a table of keys from its declared fields."""

import pytest

from rules.core.errors import RingsideError
from rules.core.user_files.fields import Flag, Group, Number, OneOf, SomeOf, Text, given
from rules.core.user_files.keys import Keys

LEGS = Number("legs", low=1, high=8, required=True)
WINGS = Group(dict, Number("wings", high=4), Flag("glides"), when=given("wings"), into="flight")
PET = Group(
    dict,
    LEGS,
    Number("boots", high=8, default=LEGS.read),
    Text("says", longest=5, into="cry"),
    OneOf("coat", choices=("fur", "wet scales"), default="fur"),
    SomeOf("colours", choices=("red", "blue"), other_spelling="colors"),
    WINGS,
)


def read(**written):
    pet = PET.read(keys := Keys(written))
    keys.refuse_others()
    return pet


def test_what_is_left_out_has_its_default():
    assert read(legs=4) == {"legs": 4, "boots": 4, "cry": "", "coat": "fur", "colours": ()}


def test_values_may_be_written_as_a_spreadsheet_gives_them():
    pet = read(
        Legs="6,0", says=" a  b ", coat="Wet  Scales", colors="blue; RED,", wings="2", glides="x"
    )
    assert list(pet.values()) == [
        6,
        6,
        "a b",
        "wet scales",
        ("blue", "red"),
        {"wings": 2, "glides": True},
    ]


@pytest.mark.parametrize(
    ("written", "message"),
    [
        ({"leg": 2}, 'the key "legs" is missing; is "leg" meant for it?'),
        ({"legs": 9}, "legs: must be a whole number from 1 to 8, not 9"),
        ({"legs": 2, "says": "cheeps"}, "says: says is at most 5 characters, and this has 6"),
        ({"legs": 2, "coat": "furr"}, 'coat: unknown word "furr"; did you mean "fur"?'),
        ({"legs": 2, "colors": [1]}, 'colors: must be text in quotes, not "1"'),
        ({"legs": 2, "wings": 2, "glides": 2}, 'glides: must be true or false, not "2"'),
        ({"legs": 2, "glides": True}, 'unknown key "glides"; did you mean "legs"?'),
    ],
)
def test_a_fault_names_its_key(written, message):
    with pytest.raises(RingsideError) as raised:
        read(**written)
    assert str(raised.value) == message


def test_a_file_may_have_only_the_fields_whose_condition_holds():
    def offered(**written):
        return {field.key for field in PET.fields(Keys(written))}

    assert offered(wings=2) == PET.by_key.keys()
    assert offered(wings=2) - offered() == {"wings", "glides"}


def test_the_steps_of_a_number_widen_and_end_at_its_limit():
    assert Number("n", low=-2, high=2).steps() == [-2, -1, 0, 1, 2]
    assert Number("n", low=28, high=42).steps() == [28, 29, 30, 35, 40, 42]
    assert Number("n", high=99_999).steps()[-3:] == [950, 975, 1000]


def test_a_number_that_may_be_left_out_has_a_step_for_that():
    field = Number("n", low=2, high=3, zero="Rolled")
    steps = [(field.show(step), field.write(step)) for step in field.steps()]
    assert steps == [("Rolled", None), ("2", 2), ("3", 3)]
