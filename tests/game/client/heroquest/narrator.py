"""A user at the narrator's table."""

from game.client.heroquest.campaign import CONTEST
from game.client.heroquest.table import NarratorsTable
from rules.heroquest.table.cast import cast_file, read_cast
from tests.game.client.user import User

BRENNA, TROLL, WICK, MEG = "Brenna Oakshield", "Grumble the Troll", "Wick Underbough", "Red Meg"


def contest_file():
    return cast_file().with_name(CONTEST)


def press(user, *names):
    """A number is a real die."""
    for name in names:
        name = f"Rolled {name}" if isinstance(name, int) else name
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

    press, fill = press, fill
