"""More `scenarios`, for what users make: work that is first a draft and then a file."""

from dataclasses import replace

from msgspec import structs

from game.client.editor.document import AdventureDocument
from game.client.games import SCREENS
from game.client.lab.editing.document import WorkingCopy
from game.client.lab.editing.drafts import read_draft
from game.client.lab.editing.saving import MonsterSaver
from rules.core.errors import RingsideError
from rules.core.storage.files import write_file
from rules.core.user_files.monster_library import with_changes
from rules.dungeon.adventure_file.library import adventures_folder, save_adventure
from rules.dungeon.adventure_file.report import read_adventure
from rules.dungeon.drafting.draft import Draft
from rules.dungeon.drafting.saving import SavedVersion, read_unsaved, unsaved_folder
from rules.dungeon.kind_files.library import DungeonLibrary
from rules.games import DUNGEON_GAMES
from rules.heroes.ruleset import RULES
from rules.mayhem.deck import LIBRARY
from tests.game.client.saves.scenarios import stock
from tests.game.client.user import widgets_by_name
from tests.samples import SAMPLES


class Monster:
    library = LIBRARY

    def create(self, app):
        sample = self.library.read(SAMPLES / f"{self.library.game}-monster-1.toml")
        monster = with_changes(sample, name="Ours", flavor="Laid")
        path = self.library.saved_path(monster)
        write_file(path, self.library.toml(monster, path.parent))

    def open(self, app):
        lab, (monster,) = SCREENS[self.library.game].open_lab(app), self.library.saved().monsters
        lab.doc.begin(WorkingCopy.on(lab.game, monster, self.library.saved_path(monster)))
        return lab

    def play(self, app, lab, way):
        for words in (f"First {way}", f"Second {way}"):
            lab.doc.edit(with_changes(lab.doc.monster, flavor=words))
            yield words
        for _ in range(2):  # if another window got there in the same instant, Save is pressed again
            MonsterSaver(app, self.library, lab.doc, lambda: None).start()
            while app.scene is not lab:
                app.notices.record(app.scene.text.lower())
                answers = widgets_by_name(app.scene)
                answers.get("Keep both", answers.get("OK")).press()
        yield words

    def on_disk(self, app):
        drafts = [
            read_draft(path, self.library)
            for path in self.library.drafts_folder().glob("draft-*.json")
        ]
        saved = self.library.saved()
        assert saved.monsters
        assert not saved.notices
        return [each.flavor for each in [work.monster for work in drafts] or saved.monsters]


class DungeonMonster(Monster):
    library = DungeonLibrary(RULES)


class Dungeon:
    def create(self, app):
        save_adventure(read_adventure(SAMPLES / "adventure-1.toml", DUNGEON_GAMES))

    def open(self, app):
        (path,) = adventures_folder(RULES.name).glob("*.toml")
        saved_version = SavedVersion.at(path, RULES, stock())
        return AdventureDocument(app, RULES, Draft(saved_version.adventure, stock()), saved_version)

    def play(self, app, doc, way):
        app.scene.at_risk = lambda: "" if doc.drafts.flush() else "not saved"
        for words in (f"First {way}", f"Second {way}"):
            adventure = structs.replace(doc.draft.adventure, victory=words)
            doc.edit(lambda draft: replace(draft, adventure=adventure))  # noqa: B023
            yield words
        try:
            doc.save()
        except RingsideError as error:
            app.notices.add(str(error))
        yield words

    def on_disk(self, app):
        drafts = unsaved_folder(RULES.name).glob("draft-*.json")
        files = adventures_folder(RULES.name).glob("*.toml")
        saved = [read_adventure(path, DUNGEON_GAMES) for path in files]
        assert saved
        return [it.victory for it in [read_unsaved(p, RULES, stock())[0] for p in drafts] or saved]


DRAFT_SCENARIOS = [Monster(), DungeonMonster(), Dungeon()]
