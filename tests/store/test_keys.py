import os

import pytest

from scorekeeper.store import keys


def test_keys_stay_the_same_until_replaced(tmp_path):
    entry, cookie = keys.entry_key(tmp_path), keys.cookie_secret(tmp_path)
    assert (keys.entry_key(tmp_path), keys.cookie_secret(tmp_path)) == (entry, cookie)
    assert keys.set_entry_key(tmp_path, keys.new_entry_key()) == keys.entry_key(tmp_path) != entry


@pytest.mark.skipif(os.name != "posix", reason="Windows has no file modes")
def test_keys_are_readable_by_their_owner_only(tmp_path):
    keys.entry_key(tmp_path)
    keys.cookie_secret(tmp_path)
    assert [path.stat().st_mode & 0o777 for path in tmp_path.iterdir()] == [0o600, 0o600]


def test_an_emptied_key_file_does_not_make_an_empty_key(tmp_path):
    (tmp_path / "entry.key").touch()
    assert len(keys.entry_key(tmp_path)) == 14
