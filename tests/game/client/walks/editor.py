import pygame

from tests.game.client.editor.maker import Maker


def drawing(user):
    maker = Maker(user, start=None)
    yield "lobby"
    user.click("Blank paper")
    yield "blank"
    maker.draw_a_dungeon()
    yield "goal"
    maker.click("Door", "Locked door", (9, 6), "Secret door", (3, 0))
    yield "doors"
    maker.drag("Water", (7, 9), (8, 9))
    yield "water"
    maker.click("Monster")
    user.point(maker.at((7, 8)))
    yield "monsters"
    maker.click("Select", (9, 8))
    yield "thing"
    maker.click("Details")
    yield "details"
    maker.click("Cancel")
    maker.click((9, 6))
    yield "door"
    maker.click((11, 9), "Dark")
    maker.write("room-name", "Larder")
    maker.write("room-text", "Something is munching in the dark.")
    yield "room"
    user.point(maker.at((11, 7)))
    user.send(pygame.MOUSEBUTTONDOWN, button=1, pos=user.app.canvas.to_pixel(maker.at((11, 7))))
    user.point(maker.at((12, 5)))
    yield "moving"
    user.keys("escape")
    user.keys("c left left return down down left left left")
    yield "keyboard"
    maker.click("Story")
    yield "story"


def proving(user):
    maker = Maker(user)
    maker.draw_a_dungeon()
    bots = maker.fake_bots()
    user.click("How hard?")
    yield "waiting"
    bots.play(12)
    yield "estimate"
    maker.click("Cancel", "Play it")
    yield "try-out"


def starting(user):
    maker = Maker(user, "patrol", "Surprise me")
    yield "surprise"
    user.click("Use this one")
    yield "generated"
    maker.click("Save", "Back", "Copy a story")
    yield "copying"
    maker.click("Use this one", "Treasure")
    yield "copy"
    maker.click("Room", "zoom-out", "Story", "theme-ice", "Done")
    user.app.pop()
    yield "shelf"


def mending(user):
    maker = Maker(user, "heroquest", "Copy a story")
    maker.click("Use this one", "room-4")
    yield "story-room"
    door = next(iter(maker.draft.grid.doors))
    maker.click("show-all", "Erase", door, "Door", (0, 3), "problem-1")
    yield "problems"
    maker.click("Obstacle", "page-next")
    yield "obstacles"


def keeping(user):
    maker = Maker(user)
    maker.click("Save", "Back", "Blank paper", "Story")
    maker.write("name", "My Dungeon")
    maker.click("Done")
    user.send(pygame.QUIT)
    yield "closing"
    maker.click("Stay", "Save")
    yield "name-taken"
