"""A user at the narrator's table."""

from game.client.heroquest.campaign import CONTEST
from game.client.heroquest.table import NarratorsTable
from rules.heroquest.table.cast import cast_file, read_cast
from tests.game.client.user import User

BRENNA, TROLL, WICK, MEG = "Brenna Oakshield", "Grumble the Troll", "Wick Underbough", "Red Meg"


def contest_file():
    return cast_file().with_name(CONTEST)


def id_of(user, owner, part):
    """The id of a contestant's widget, or of one beside the row that is labelled `owner`."""
    terms = getattr(getattr(user.scene, "lineup", user.scene), "terms", None)
    names = [each.character.name for each in terms.contestants] if terms else []
    stem = f"seat-{names.index(owner) + 1}" if owner in names else user.widget(owner).id
    return f"{stem}-{part}"


def press(user, *names):
    """A number is a real die, and a pair is as for `id_of`."""
    for name in names:
        if isinstance(name, int):
            name = f"rolled-{name}"
        elif isinstance(name, tuple):
            name = id_of(user, *name)
        assert user.widget(name).enabled, name
        user.click(name)
        user.scene.tick(2)


def fill(user, field, text):
    user.click(field)
    user.type(text)
    user.keys("return")


class Narrator(User):
    def open(self):
        super().open()
        self.table = NarratorsTable(self.app)
        self.app.push(self.table)

    @property
    def cast(self):
        """As it is on disk."""
        self.app.save_queue.finish()
        return read_cast(cast_file())

    @property
    def state(self):
        return self.table.campaign.session.state

    @property
    def ap(self):
        return [each.ap.value for each in self.state.standings]

    def target(self, name):
        return self.widget(id_of(self, name, "target")).text

    press, fill = press, fill
