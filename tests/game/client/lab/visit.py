"""Edit, balance, save and export, with real workers. Run as a program, to see what it imports."""

import sys
import time

from rules.mayhem import deck
from tests.game.client.lab.lab_user import LabUser

TIMEOUT = 900


def visit():
    user, deadline = LabUser(real_workers=True), time.monotonic() + TIMEOUT

    def until(ready):
        while not ready():
            assert time.monotonic() < deadline, user.words()
            user.app.step(0.4)
            time.sleep(0.4)

    try:
        user.rename("Big Zoë")
        user.clicks(*["health-plus"] * 3, "Moves", "face-blue-6", "defense-plus")
        preview, meter = user.lab.preview, user.lab.meter
        until(lambda: meter.exact and preview.card and preview.figure)
        assert len(preview.figure.sprites) == 4
        before = meter.exact
        user.click("balance")
        if user.screen == "FairPopup":
            assert before.faults()
            until(lambda: user.scene.ways)
            assert "→" in user.words()
            user.click("way-1")
            assert not meter.exact.faults()
        else:
            assert not before.faults(), user.words()
            user.keys("return")
        user.clicks("Save", "Export")
        until(lambda: user.screen != "ProgressDialog")
        assert "big-zoe" in user.words(), user.words()
        assert "As it will print" in user.words()
        assert deck.LIBRARY.saved().monsters == [user.monster]
        assert not {"numba", "cadquery", "pypdfium2"} & set(sys.modules)
    finally:
        user.app.close()


if __name__ == "__main__":
    visit()
