import errno
import os
from functools import partial
from random import Random

import pytest

from cad.plates.parallel import do_all
from cad.plates.store import Store, Task, key_of, with_store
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


def signed(store):
    do_all([Task("Signing", "key", tasks.sign)], store, unreported)
    assert store.has("key")
    return store


def test_work_needs_no_cache(home):
    (home / "cache").write_text("in the way")
    assert not with_store(signed).root.exists()


def test_work_outlives_a_cache_that_fills_up_halfway(home):
    def write(folder):
        if folder.is_relative_to(home):
            raise OSError(errno.ENOSPC, "No space left on device")
        (folder / "part").write_text("whole")

    def work(store):
        do_all([Task("Writing", "large", write)], signed(store), unreported)
        return (store.folder("large") / "part").read_text()

    assert with_store(work) == "whole"


@pytest.mark.parametrize("seed", range(20))
def test_a_file_that_is_damaged_but_keeps_its_size_is_made_again(seed, tmp_path):
    random, store = Random(seed), Store(tmp_path / "store")
    whole = random.randbytes(20_000)
    task = Task("Writing", "key", lambda folder: (folder / "part.stl").write_bytes(whole))
    do_all([task], store, unreported)
    file = random.choice(sorted(store.folder("key").iterdir()))
    data = bytearray(file.read_bytes())
    data[random.randrange(len(data))] ^= 1 << random.randrange(8)
    file.write_bytes(data)
    assert not store.has("key")
    do_all([task], store, unreported)
    assert store.has("key")
    assert (store.folder("key") / "part.stl").read_bytes() == whole
