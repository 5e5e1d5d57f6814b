import os
from functools import partial

import pytest

from cad.plates.parallel import do_all
from cad.plates.store import Store, Task, key_of, writable_store
from rules.core.errors import RingsideError
from rules.core.progress import unreported
from tests.cad.plates import tasks


@pytest.fixture
def store(tmp_path, monkeypatch):
    monkeypatch.setattr("cad.plates.parallel.cores", lambda: 2)
    return Store(tmp_path / "store")


def do_four(store, last, file):
    """The first waits for the last to start, so another process must take that."""
    works = [partial(tasks.sign_after, file), tasks.sign, tasks.sign, partial(last, file)]
    do_all([Task("Working", str(n), work) for n, work in enumerate(works)], store, unreported)
    return [int((store.folder(str(n)) / "pid").read_text()) for n in range(4)]


def test_two_processes_share_the_work(store, tmp_path):
    first, *_, last = do_four(store, tasks.signal, tmp_path / "begun")
    assert first == os.getpid() != last


def test_the_task_of_a_process_that_dies_is_done_here(store, tmp_path):
    work = partial(tasks.die_away_from, os.getpid())
    assert do_four(store, work, tmp_path / "begun") == [os.getpid()] * 4


def test_an_error_elsewhere_is_raised_here_and_nothing_of_that_task_is_kept(store, tmp_path):
    with pytest.raises(RingsideError, match=r"part\.stl: it would not print"):
        do_four(store, tasks.refuse, tmp_path / "begun")
    assert not list(store.root.rglob("half"))


@pytest.mark.parametrize("damage", [lambda f: f.unlink(), lambda f: f.write_text("")])
@pytest.mark.parametrize("name", ["pid", "contents.json"])
def test_work_is_done_once_unless_its_files_are_damaged(store, name, damage):
    told = []
    run = partial(
        do_all, [Task("Signing", "key", tasks.sign)] * 2, store, lambda *a: told.append(a)
    )
    run()
    run()
    assert told == [("Signing", 0, 1)]
    damage(store.folder("key") / name)
    run()
    assert (store.folder("key") / "pid").read_text() == str(os.getpid())
    assert len(told) == 2


def test_the_longest_unused_goes_first_but_nothing_in_recent_use(store):
    for key in "abcd":
        store.do(Task("", key, lambda folder: (folder / "big").write_bytes(bytes(1000))))
    for age, key in enumerate("cba"):
        os.utime(store.folder(key), (1e9 - age,) * 2)
    store.prune(most=2500)
    assert sorted(folder.name for folder in store.root.iterdir()) == ["c", "d"]
    store.prune(most=0)
    assert [folder.name for folder in store.root.iterdir()] == ["d"]


def test_a_key_follows_values_and_the_files_that_they_name(tmp_path):
    picture, shared = tmp_path / "picture.png", ["troll"]
    picture.write_text("old")
    before = key_of([shared, shared], picture)
    assert before == key_of([["troll"], ["troll"]], picture) != key_of([shared], picture)
    picture.write_text("newer")
    assert key_of([shared, shared], picture) != before


def test_work_needs_no_cache(home):
    (home / "cache").write_text("in the way")
    with writable_store() as store:
        do_all([Task("Signing", "key", tasks.sign)], store, unreported)
        assert store.has("key")
    assert not store.root.exists()
