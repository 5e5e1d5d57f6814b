"""The print shop, with its worker's jobs done only when a test says so."""

from dataclasses import replace
from io import BytesIO

import pytest
from msgspec import structs
from PIL import Image

from cad.figures.printing.style import BaseShape, FigureStyle
from cad.magnet import Magnet
from cad.printer import Printer
from cad.printers import load_printers, printer_file
from cad.spools import SPOOLS
from cards.deck.offsets import saved_offset
from cards.deck.order import BACKS
from game import kits
from game.client.printshop import jobs, order_form
from game.client.printshop.scene import PrintShop
from game.client.window.settings import load_settings
from game.games import plan
from rules.core.storage.files import write_file
from rules.dungeon.adventure_file.library import shipped_adventures
from rules.dungeon.saves.party import party_json, party_path, read_party
from rules.games import DUNGEON_GAMES, GAMES
from tests.cards.pages import page_sizes, text_of
from tests.game.client.user import ManualWorker
from tests.samples import SAMPLES


class ShopWorker(ManualWorker):
    def run(self, topic, work, done, failed, progress=None):
        super().run(topic, work, done, failed)


@pytest.fixture
def shop(user, monkeypatch):
    monkeypatch.setattr(user.app, "new_worker", ShopWorker)
    user.click("Print")
    return user.scene


def shown(shop):
    return {field.label: field.shown for field in shop.form.fields}


def test_cards_are_previewed_made_in_a_new_folder_and_shown(user, shop, home, monkeypatch):
    opened = []
    monkeypatch.setattr("typer.launch", lambda folder: opened.append(folder))
    for name in ("What", "Gloop", "Paper: Letter", "Backs", BACKS["long"], "Copies: 2"):
        user.click(name)
    assert not user.widget("Make it").enabled
    for number in (1, 2):
        shop.worker.finish()
        assert "4 cards, 2 pages." in user.words()
        user.click("Make it")
        assert user.screen == "ProgressDialog"
        shop.worker.finish()
        user.click("Open folder")
        assert len(opened) == len(set(opened)) == number
    first, second = (path.read_bytes() for path in home.glob("prints/*/*.pdf"))
    assert first == second
    assert page_sizes(first) == [(215.9, 279.4)] * 2
    assert text_of(first).count(shown(shop)["What"]) >= 2


def test_cancel_stops_the_job_and_leaves_nothing(user, shop, home):
    shop.worker.finish()
    user.click("Make it")
    user.click("Cancel")
    assert (user.screen, shop.worker.busy, (home / "prints").exists()) == (
        "PrintShop",
        False,
        False,
    )


def test_a_failure_is_told_in_words(user, shop):
    shop.worker.finish()
    user.click("Make it")
    shop.worker.finish(fault="cannot write: no space left on device")
    assert "no space left on device" in user.words()


def test_hours_and_grams_come_before_anything_is_built_and_follow_the_ticks(user, shop):
    user.click("3D printing")
    shop.worker.finish()
    with_ring = shop.preview
    assert " of plastic." in user.words()
    user.click("parts-ring")
    shop.worker.finish()
    assert with_ring.costs.keys() - shop.preview.costs.keys() == {"ring"}
    assert shop.preview.words != with_ring.words


def test_the_printer_and_the_offset_of_backs_are_saved(user, shop):
    for name in (
        "Backs",
        BACKS["long"],
        "Backs down minus",
        "3D printing",
        "Choose: Printer",
        "Bed depth minus",
        "Clearance plus",
    ):
        user.click(name)
    assert (saved_offset("long"), load_printers().printer) == (
        (0, -0.5),
        Printer(220, 210, clearance=0.3),
    )


def test_a_damaged_printer_file_is_reported_and_kept(user, shop):
    printer_file().write_text("{")
    user.click("3D printing")
    assert "printer.json: damaged" in user.words()
    assert (printer_file().read_text(), user.widget("Make it").enabled) == ("{", False)


def test_a_preview_that_comes_late_is_not_shown_for_another_order(user, shop):
    _, late, _ = shop.worker.job
    user.click("Copies: 2")
    late(jobs.JobPreview("stale"))
    assert shop.preview is None


@pytest.mark.parametrize("game", GAMES)
def test_every_tab_of_every_game_has_a_preview_and_works_by_keyboard(user, shop, game, monkeypatch):
    monkeypatch.setattr(jobs, "PAGES_SHOWN", 2)
    user.click(GAMES[game].title)
    for tab in [each.id for each in shop.widgets() if each.id.startswith("tab-")]:
        user.click(tab)
        shop.worker.finish()
        assert (shop.fault, bool(shop.preview.pictures or shop.preview.costs)) == ("", True)
        user.check_layout()


def test_an_answer_holds_on_every_tab_and_is_kept_by_id(user, shop, monkeypatch):
    user.click("Paper: Letter")
    monkeypatch.setitem(order_form.PAPERS, "letter", "US Letter")
    user.click("3D printing")
    assert (shown(shop)["Paper"], shop.job.order.papers) == ("US Letter", ("letter",))


def test_step_files_are_had_by_asking(user, shop, monkeypatch):
    monkeypatch.setattr("cad.plates.slicer.program", lambda: None)
    user.click("3D printing")
    assert not shop.job.order.step
    user.click("Also: STEP files")
    assert shop.job.order.step


def opened_on(user, game, given):
    user.app.replace(shop := PrintShop(user.app, game, given))
    shop.worker.finish()
    return shop


def test_an_unsaved_adventure_is_one_click_from_all_its_paper(user, shop, home, monkeypatch):
    saved = shipped_adventures(DUNGEON_GAMES["heroes"])[0]
    shop = opened_on(user, "heroes", structs.replace(saved, intro="Mind the wet paint."))
    usual = {"Pages": "All of them", "Paper": "A4", "Cards": "Full colour"}
    assert shown(shop) == {"What": saved.name, **usual}
    width, height = Image.open(BytesIO(shop.preview.pictures[0])).size
    assert width > height  # its map lies on its side on the page, and is turned to be read
    built = []
    monkeypatch.setattr(kits, "build", lambda kit, *_, **__: built.append(kit) or kits.quote(kit))
    user.click("Make it")
    shop.worker.finish()
    [kit] = built
    pdfs = {each.file.removesuffix("-a4.pdf"): each for each in kit.documents}
    assert set(pdfs) == {
        "start-here",
        "cards",
        "rules",
        "paper-pieces",
        "referee",
        "room-plans",
        "battle-map",
    }
    assert "Mind the wet paint." in text_of(pdfs["referee"].draw())
    assert not kit.parts


@pytest.mark.parametrize("game", ["mayhem", "patrol"])
def test_an_unsaved_monster_opens_on_its_card_and_has_a_figure(user, shop, game):
    first = GAMES[game].library.shipped()[0]
    shop = opened_on(
        user, game, (replace if game == "mayhem" else structs.replace)(first, name="Zed")
    )
    assert [each.name for each in shop.job.order.deck.monsters] == ["Zed"]
    assert shop.preview.pictures
    user.click("3D printing")
    assert any("zed" in part.file for part in plan(shop.job.order).parts)


def test_a_kit_can_be_had_with_no_paper(user, shop):
    user.click("3D printing")
    assert plan(shop.job.order).documents
    user.click("Paper: None")
    assert not plan(shop.job.order).documents


def clicks(user, *names):
    for name in names:
        user.click(name)


def answer(user, words):
    user.frame()
    user.type(words)
    user.click("OK")


def test_every_page_shapes_the_one_order(user, shop):
    clicks(user, "3D printing", "field-4", "Light, a quick, see-through lattice")
    clicks(user, "Choose: Figures", "For: Resin")
    clicks(user, "Height", "54 mm", "Base: Round", "Base size", "32 mm", "Magnets", "6 × 2 mm")
    clicks(user, "Choose: Colours", "Print in", "Best colours", "Filaments plus")
    user.click("Choose: Parts")
    order = shop.job.order
    assert order.figures == FigureStyle(54, BaseShape.ROUND, 32, Magnet(6, 2), resin=True)
    assert (order.light, order.colours, order.spools) == (True, 5, ())
    clicks(user, "Choose: Figures", "Base: None")
    assert shop.job.order.figures == FigureStyle(54, BaseShape.NONE, resin=True)


def test_a_toys_height_grows_its_base_and_does_not_follow_into_a_set_or_a_dungeon(user, shop):
    clicks(user, "3D printing", "What", "Gloop", "Choose: Figures", "Height", "80 mm")
    assert shop.job.order.figures == FigureStyle(80, grows=True)
    assert all(words in shop.form.caption for words in ("80 mm tall", "too wide for the ring"))
    user.click("Base: None")
    assert "may not stand" in shop.form.caption
    clicks(user, "What", "The starter set")
    assert shop.job.order.figures == FigureStyle()
    clicks(user, "Height", "60 mm", "game-heroes")
    assert (shop.job.order.figures, shop.form.caption) == (FigureStyle(), "")


def test_one_colour_less_ink_and_the_fit_test_are_offered(user, shop):
    clicks(user, "Maps and rules", "Save ink")
    assert shop.job.order.saving_ink
    clicks(user, "3D printing", "Choose: Colours", "Print in", "One colour for everything")
    assert shop.job.order.one_colour
    clicks(user, "Choose: Printer", "Fit test")
    assert shop.job.name.endswith("The fit test")


def test_a_picture_that_gave_way_to_making_is_asked_for_again(user, shop):
    user.click("3D printing")
    shop.worker.finish()
    clicks(user, "Make it", "Cancel")
    user.frame()
    assert "Building a picture" in user.words()
    assert shop.worker.busy


def test_turning_a_page_keeps_the_preview(user, shop):
    user.click("3D printing")
    shop.worker.finish()
    preview = shop.preview
    user.click("Choose: Colours")
    assert shop.preview is preview


def test_spools_are_chosen_or_typed_and_remembered(user, shop):
    clicks(user, "3D printing", "Choose: Colours", "Print in", "My spools", "Filaments minus")
    clicks(user, "slot-1", "Teal", "slot-3", "Another…")
    answer(user, "c81e28")
    assert shop.job.order.spools == (SPOOLS["teal"], SPOOLS["black"], "#c81e28")
    assert tuple(load_settings().spools[:3]) == shop.job.order.spools
    clicks(user, "slot-2", "Another…")
    answer(user, "bleu")
    assert "is no colour" in user.words()


def test_printers_are_added_from_presets_renamed_chosen_and_removed(user, shop):
    clicks(user, "3D printing", "Choose: Printer", "Add…", "Prusa MINI", "Rename…")
    answer(user, "School")
    assert (load_printers().in_use, shop.job.order.printer) == ("School", Printer(180, 180))
    user.click("Printer: My printer")
    assert shop.job.order.printer == Printer()
    clicks(user, "Remove", "Remove it")
    assert [*load_printers().by_name] == ["School"]


def test_an_adventure_can_have_all_its_furniture_in_plastic(user, shop):
    shop = opened_on(user, "patrol", shipped_adventures(DUNGEON_GAMES["patrol"])[0])
    user.click("3D printing")
    assert not shop.job.order.all_furniture
    clicks(user, "field-4", "Room by room, with all its furniture")
    assert (shop.job.order.all_furniture, shop.job.order.whole_map) == (True, False)


def test_an_adventure_is_printed_for_a_saved_party(user, shop):
    rules = DUNGEON_GAMES["patrol"]
    party = read_party(SAMPLES / "patrol-party-1.json", rules)
    write_file(party_path(rules, party.name), party_json(rules, party))
    shop = opened_on(user, "patrol", shipped_adventures(rules)[0])
    assert shop.job.order.party == ()
    user.click(f"Heroes: {party.name}")
    user.click("3D printing")
    assert [hero.name for hero in shop.job.order.party] == [hero.name for hero in party.heroes]
