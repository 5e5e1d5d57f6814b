import os
from hashlib import sha256

from cad.fingerprints import fingerprint


def test_a_change_is_seen_though_the_size_and_the_date_are_as_they_were(tmp_path, monkeypatch):
    (path := tmp_path / "part.stl").write_bytes(b"ours")
    before = path.stat()
    with monkeypatch.context() as patch:
        patch.setattr("cad.fingerprints._SETTLED", -1)  # as if it had been there for long
        assert fingerprint(path) == fingerprint(path) == sha256(b"ours").hexdigest()
    path.write_bytes(b"mine")
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert fingerprint(path) == sha256(b"mine").hexdigest()
