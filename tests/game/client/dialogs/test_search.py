from functools import partial

from game.client.dialogs.list_picker import ListPicker, RowContent
from game.client.dialogs.menu import Choice, Menu

NAMES = [*(f"Rat {n}" for n in range(30)), "Pirate", "Rat", "Ærial Über-rat"]


def labels(user):
    return [each.label for each in user.scene.widgets() if each.id.startswith("choice-")]


def search(user, words):
    user.keys(words[0])
    user.type(words)


def test_typing_narrows_a_long_menu_and_enter_takes_the_best(user):
    taken = []
    choices = [Choice(name, partial(taken.append, name), "Sails" * ("P" in name)) for name in NAMES]
    for words, best in ("rat", "Rat"), ("sails", "Pirate"), ("rat ÜBER", "Ærial Über-rat"):
        user.app.push(Menu(user.app, "Who?", choices, last=[Choice("Another", list)]))
        user.keys("pagedown")
        search(user, words)
        assert labels(user)[0] == best
        user.keys("return")
    assert taken == ["Rat", "Pirate", "Ærial Über-rat"]


def test_a_last_choice_outlasts_any_search(user):
    user.app.push(Menu(user.app, "Who?", [Choice("Rat", list)], True, [Choice("Another", list)]))
    search(user, "zebra")
    assert labels(user) == ["Another"]


def test_a_long_list_is_searched(user):
    class Names(ListPicker):
        def label(self, item):
            return RowContent(item, "")

        def buttons(self, item):
            return {"Delete": list}

    user.app.push(Names(user.app, "Who?", NAMES))
    search(user, "pir")
    assert [name for name, _ in user.scene.rows()] == ["Pirate"]
