import os

import pytest

from scorekeeper.store import keys
from scorekeeper.store.database import Database
from tests.store.steps import start


def test_keys_stay_the_same_until_replaced(tmp_path):
    entry, cookie = keys.entry_key(tmp_path), keys.cookie_secret(tmp_path)
    assert (keys.entry_key(tmp_path), keys.cookie_secret(tmp_path)) == (entry, cookie)
    assert keys.set_entry_key(tmp_path, keys.new_entry_key()) == keys.entry_key(tmp_path) != entry


@pytest.mark.skipif(os.name != "posix", reason="Windows has no file modes")
def test_keys_are_readable_by_their_owner_only(tmp_path):
    keys.entry_key(tmp_path)
    keys.cookie_secret(tmp_path)
    assert [path.stat().st_mode & 0o777 for path in tmp_path.iterdir()] == [0o600, 0o600]


DAMAGE = {
    "emptied": lambda data: b"",
    "cut to a letter": lambda data: data[:1],
    "cut by a letter": lambda data: data[:-1],
    "filled with NULs": lambda data: bytes(len(data)),
    "with a byte that is no text": lambda data: b"\xff" + data[1:],
}


@pytest.mark.parametrize("how", DAMAGE)
@pytest.mark.parametrize(
    "read", [keys.entry_key, keys.one_time_key, keys.cookie_secret, keys.folder_id]
)
def test_a_file_that_is_not_whole_is_made_anew_and_that_is_said(tmp_path, caplog, read, how):
    old = read(tmp_path)
    (file,) = tmp_path.iterdir()
    file.write_bytes(DAMAGE[how](file.read_bytes()))
    new = read(tmp_path)
    assert (len(new), new.isalnum(), read(tmp_path)) == (len(old), True, new)
    assert new != old and f"{file} was damaged" in caplog.text


@pytest.mark.skipif(os.name != "posix", reason="Windows has no file modes")
def test_other_accounts_cannot_read_the_games_in_a_folder_that_is_open_to_them(tmp_path):
    tmp_path.chmod(0o755)
    db = Database(tmp_path)
    start(db)
    db.back_up()
    paths = [db.backups, *tmp_path.glob("games.sqlite*")]
    assert [path.stat().st_mode & 0o077 for path in paths] == [0] * 4
