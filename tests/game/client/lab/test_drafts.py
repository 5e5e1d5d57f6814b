MONSTER = """{"format": 1, "game": "mayhem", "name": "Zoë", "flavor": "", "health": HEALTH,
 "move": 3, "offense": ["1 DAM", "1 DAM", "2 DAM", "2 DAM", "3 DAM", "Slam: 4 DAM, push 1"],
 "defense": ["-", "1 DEF", "1 DEF", "2 DEF", "2 DEF", "3 DEF"], "look": {"body": "crab"}}"""
FORMAT_1 = f"""{{"format": 1, "monster": {MONSTER.replace("HEALTH", "9")},
 "start": {MONSTER.replace("HEALTH", "7")}, "file": null, "rolled": true}}"""


def test_format_1_opens(user, home):
    (home / "lab").mkdir()
    (home / "lab" / "draft-1.json").write_text(FORMAT_1, encoding="utf-8")
    user.reopen()
    work, warnings = user.doc.work, user.app.notices.told
    assert (work.monster.health, work.start.health, work.rolled, warnings) == (9, 7, True, [])
    assert (work.monster.name, work.monster.look["body"]) == ("Zoë", "crab")
