import pygame

from tests.game.client.editor.editor_user import EditorUser


def drawing(user):
    author = EditorUser(user, start=None)
    yield "lobby"
    user.click("Blank paper")
    yield "blank"
    author.draw_a_dungeon()
    yield "goal"
    author.click("Door", "Locked door", (9, 6), "Secret door", (3, 0))
    yield "doors"
    author.drag("Water", (7, 9), (8, 9))
    yield "water"
    author.click("Monster")
    user.point(author.at((7, 8)))
    yield "monsters"
    author.click("Select", (9, 8))
    yield "thing"
    author.click("Details")
    yield "details"
    author.click("Done")
    author.click((9, 6))
    yield "door"
    author.click((11, 9), "Dark")
    author.write("room-name", "Larder")
    author.write("room-text", "Something is munching in the dark.")
    yield "room"
    user.point(author.at((11, 7)))
    user.send(pygame.MOUSEBUTTONDOWN, button=1, pos=user.app.canvas.to_pixel(author.at((11, 7))))
    user.point(author.at((12, 5)))
    yield "moving"
    user.keys("escape")
    user.keys("c left left return down down left left left")
    yield "keyboard"
    author.click("Story")
    yield "story"


def telling(user):
    author = EditorUser(user)
    author.draw_a_dungeon()
    author.click("Select", (9, 6), "Opened by…", "A riddle door")
    yield "conversation"
    author.click("talks-0-replies-1", "+ a roll", "Clever", "add-if", "The party has an item")
    yield "picker"
    author.click("Cancel", "add-then", "Read something aloud")
    yield "writing"
    author.click("Done", "Done", "Done", "Story", "People")
    yield "people"


def furnishing(user):
    author = EditorUser(user, "patrol")
    author.click("Furniture", "Shelves…", "Tables and seats")
    yield "shelves"
    author.click("Cancel")
    author.place("Furniture", "Feast Table", (1, 1))
    author.click("Floors", "Add a floor", "The Cellar", "show-all")
    author.click((5, 1), author.draft.labels[2])
    yield "floors"
    author.click("Select", (2, 1), "Details", "Change its look")
    yield "look"


def proving(user):
    author = EditorUser(user)
    author.draw_a_dungeon()
    bots = author.fake_bots()
    user.click("How hard?")
    yield "waiting"
    bots.play(12)
    yield "estimate"
    author.click("Cancel", "Play it")
    yield "try-out"


def starting(user):
    author = EditorUser(user, "patrol", "Surprise me")
    yield "surprise"
    user.click("Use this one")
    yield "generated"
    author.click("Save", "Back", "Copy a story")
    yield "copying"
    author.click("Use this one", "Treasure")
    yield "copy"
    author.click("Room", "zoom-out", "Story", "theme-ice", "Done")
    user.app.pop()
    yield "shelf"


def mending(user):
    author = EditorUser(user, "heroquest", "Copy a story")
    author.click("Use this one", "room-4")
    yield "story-room"
    (door,) = author.draft.grid.doors_between(1, 2)
    author.click("show-all", "Erase", door, "Door", (0, 3), "problem-2")
    yield "problems"
    author.click("Obstacle", "page-next")
    yield "obstacles"


def keeping(user):
    author = EditorUser(user)
    author.click("Save", "Back", "Blank paper", "Story")
    author.write("name", "My Dungeon")
    author.click("Done")
    user.send(pygame.QUIT)
    yield "closing"
    author.click("Stay", "Save")
    yield "name-taken"
