import os
import pickle
import shutil

import pytest
from hypothesis import settings

from cad.figures import art
from cad.figures.vocabulary.words import OWN_BODIES
from rules.core.storage.files import write_file
from rules.mayhem import deck

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


def pytest_configure(config):
    config.addinivalue_line("markers", "needs(*programs): skip unless these programs are installed")


def pytest_runtest_setup(item):
    for marker in item.iter_markers("needs"):
        for program in marker.args:
            if shutil.which(program) is None:
                pytest.skip(f"{program} is not installed")


def _fail_a_skip_in_ci(report):
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"Nothing may be skipped in CI: {report.longrepr}"
    return report


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _fail_a_skip_in_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _fail_a_skip_in_ci((yield))


@pytest.fixture(scope="session", autouse=True)
def _session_home(tmp_path_factory):
    """Keeps fixtures that outlive one test away from the user's own files too."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("RINGSIDE_HOME", str(tmp_path_factory.mktemp("home")))
        yield


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """An empty folder for saved monsters, saves, settings and the cache."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("RINGSIDE_HOME", str(folder))
    return folder


@pytest.fixture(scope="session")
def run_cache(tmp_path_factory):
    """A folder that starts empty, and that all the workers of one run share."""
    base = tmp_path_factory.getbasetemp()
    folder = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "run-cache"
    (folder / "built").mkdir(parents=True, exist_ok=True)
    return folder


@pytest.fixture(scope="module", autouse=True)
def _each_look_rendered_once(run_cache):
    """Each test's cache still starts empty: only the sculpting that fills it is shared."""
    render = art._encoded

    def encoded(look, kind, small=False):
        if look.words().get("body") in OWN_BODIES:  # made from files in the test's home
            return render(look, kind, small)
        kept = run_cache / f"{art.art_key(look)}-{kind}-{small}.pickle"
        if not kept.exists():
            write_file(kept, pickle.dumps(render(look, kind, small)))
        return pickle.loads(kept.read_bytes())

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(art, "_encoded", encoded)
        yield


@pytest.fixture
def small_field(tmp_path_factory, monkeypatch):
    """Two shipped monsters in place of twelve, so that a search takes a sixth of the time."""
    assets = tmp_path_factory.mktemp("assets")
    folder = assets / "monsters" / "mayhem"
    folder.mkdir(parents=True)
    for name in ("bolt-bucket", "rattles"):
        shutil.copy(deck.ASSETS / "monsters" / "mayhem" / f"{name}.toml", folder)
    monkeypatch.setattr(deck, "ASSETS", assets)
    return deck.shipped()
