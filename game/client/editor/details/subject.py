"""What the Details screen is about: one placed thing, or a whole kind."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from msgspec.structs import replace

from cad.figures.dungeon import full_words
from cad.figures.vocabulary.words import OWN_BODIES
from game.client.pictures.figures import look_for
from rules.dungeon.drafting import details, own_kinds, things
from rules.dungeon.drafting.draft import Draft, Listed
from rules.dungeon.kind_files.library import FLAVOR
from rules.dungeon.model.adventure import Thing
from rules.dungeon.model.kinds import Kind
from rules.dungeon.model.lab_rows import Traits
from rules.dungeon.play.ruleset import Ruleset


@dataclass(frozen=True)
class Subject:
    """A placed thing, or its `whole` kind; or a kind by its name."""

    which: Listed | str
    whole: bool = False

    def kind(self, draft: Draft) -> Kind | None:
        """None if it has gone, as by an undo."""
        if isinstance(self.which, str):
            return draft.kinds.get(self.which)
        entry = draft.find(self.which)
        return draft.kinds.get(entry.thing.kind) if entry else None

    @property
    def one(self) -> Listed | None:
        return None if self.whole or isinstance(self.which, str) else self.which

    def thing(self, draft: Draft) -> Thing | None:
        return draft.entry(self.one).thing if self.one else None

    def shown(self, draft: Draft) -> Kind:
        """Its kind, with the look and the flavor that it has itself."""
        kind = self._kind(draft)
        thing = self.thing(draft) or Thing(kind.name)
        return replace(kind, look=kind.look | thing.look, flavor=thing.flavor or kind.flavor)

    def with_keys(self, draft: Draft, rules: Ruleset[Any], table: Traits) -> Draft:
        if self.one:
            return details.adjust(draft, self.one, rules, table)
        return details.adjust_kind(draft, self._kind(draft).name, rules, table)

    def with_flavor(self, draft: Draft, typed: str) -> Draft:
        kind, flavor = self._kind(draft), FLAVOR.parse(typed)
        if self.one:
            return things.change(draft, self.one, flavor=flavor * (flavor != kind.flavor))
        return own_kinds.put(draft, replace(kind, flavor=flavor))

    def with_look(self, draft: Draft, words: Mapping[str, str]) -> Draft:
        """A thing's words are added to its kind's. If none can make this look, or it is a drawing,
        the thing gets a kind of its own."""
        kind = self._kind(draft)
        if not self.one:
            return own_kinds.put(draft, replace(kind, look=dict(words)))
        usual = full_words(kind.name, kind.look) if look_for(kind.name, kind.look) else {}
        changed = {key: word for key, word in words.items() if usual.get(key) != word}
        wanted = full_words(kind.name, words)
        for own in (changed, dict(words)) if words.get("body") not in OWN_BODIES else ():
            both = kind.look | own
            if look_for(kind.name, both) and full_words(kind.name, both) == wanted:
                return things.change(draft, self.one, look=own)
        return own_kinds.parted(draft, self.one, look=dict(words))

    def renamed(self, draft: Draft, name: str) -> Draft:
        kind = self._kind(draft)
        return own_kinds.rename(own_kinds.put(draft, pinned(kind, name)), kind.name, name)

    def _kind(self, draft: Draft) -> Kind:
        kind = self.kind(draft)
        assert kind
        return kind


def pinned(kind: Kind, name: str) -> Kind:
    """So that it looks the same under another name, from which a look of few words would follow."""
    look = look_for(kind.name, kind.look)
    if not look or look == look_for(name, kind.look):
        return kind
    return replace(kind, look=full_words(kind.name, kind.look))
