import json
from dataclasses import dataclass

import pytest

from game.cli.main import main


@dataclass
class Run:
    code: int
    out: str
    err: str

    @property
    def json(self):
        assert self.code == 0, self.err
        return json.loads(self.out)

    def refused(self, message):
        """Bad input gets exit 2, one line on stderr, and nothing on stdout."""
        assert (self.code, self.out, self.err.count("\n")) == (2, "", 1), self.err
        return message in self.err


@pytest.fixture
def ringside(capsys, tmp_path, monkeypatch):
    """Runs a command in a scratch folder."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        with pytest.raises(SystemExit) as stop:
            main(list(map(str, arguments)))
        return Run(stop.value.code, *capsys.readouterr())

    return run
