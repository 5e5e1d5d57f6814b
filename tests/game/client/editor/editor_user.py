"""Someone making a dungeon, by the events that a mouse and keyboard send."""

import pickle
from unittest.mock import patch

from game.client.editor import open_editor
from game.client.editor.panels import difficulty


class FakeBots:
    """Stands in for the bots' process, and plays only as many games as it is told to."""

    def __init__(self):
        self.job = None

    @property
    def busy(self):
        return self.job is not None

    def run(self, topic, work, done, failed, progress):
        self.job = pickle.loads(pickle.dumps(work)), done, progress

    def cancel(self):
        self.job = None

    def play(self, games):
        work, done, progress = self.job
        *rest, numbers = work.args
        with patch.object(difficulty, "report", progress):
            work.func(*rest, numbers[:games])
        if games >= len(numbers):
            self.job = None
            done(None)


class EditorUser:
    def __init__(self, user, game="heroes", start="Blank paper"):
        self.user = user
        open_editor(user.app, game)
        if start:
            user.click(start)

    @property
    def editor(self):
        return next(s for s in self.user.app.scenes if type(s).__name__ == "DungeonEditor")

    @property
    def draft(self):
        return self.editor.doc.draft

    @property
    def adventure(self):
        return self.draft.adventure

    @property
    def problems(self):
        return [problem.words for problem in self.editor.doc.problems]

    def at(self, square):
        return self.editor.input.lens.point(square)

    def click(self, *targets):
        """Widgets by name, and squares of the paper."""
        for target in targets:
            self.user.click(target if isinstance(target, str) else self.at(target))

    def drag(self, tool, start, end):
        self.user.click(tool)
        self.user.drag(self.at(start), self.at(end))

    def write(self, field, text):
        self.user.click(field)
        self.user.type(text)
        self.user.keys("escape")

    def place(self, tool, kind, *squares):
        self.click(tool)
        self.write("search", kind)
        self.click("thing-1", *squares)

    def answer(self, *texts):
        """Each is typed into the box or the picker that is open, and entered."""
        for text in texts:
            self.user.frame()
            self.user.keys(text[0].lower())
            self.user.type(text)
            self.user.keys("return")

    def palette_tile(self, kind):
        pen = self.editor.pen
        return f"thing-{[each.kind for each in pen.offers(pen.tool)].index(kind) + 1}"

    def fake_bots(self):
        self.editor.top_bar.worker = bots = FakeBots()
        return bots

    def draw_a_dungeon(self):
        """From blank paper, whose room runs from 1, 1 to 5, 4: two more rooms and a prize."""
        self.drag("Room", (-6, -4), (-2, -1))
        self.drag("Room", (6, 7), (11, 9))
        self.drag("Corridor", (3, 2), (-4, -2))
        self.drag("Corridor", (4, 3), (9, 8))
        self.click("tool-monster", (9, 8), "Treasure", (-5, -3), "Goal", (-5, -3))
