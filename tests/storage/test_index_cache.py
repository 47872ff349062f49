import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

from speller import Speller
from tests.helpers.files import write_file

LARGE_LIST = "".join(f"entry {number}x\n" for number in range(8000))  # large enough to be cached


@pytest.fixture
def cache_directory(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    return tmp_path / "cache" / "speller"


def get_suggestions():
    return Speller("large.txt").suggest("entry 1234")


@pytest.mark.parametrize(
    "corrupt",
    [lambda data: b"", lambda data: data[:-4096], lambda data: data[:999] + b"broken" + data[1005:]],
)
def test_corrupt_cache_file_is_rebuilt(cache_directory, corrupt):
    write_file("large.txt", LARGE_LIST)
    get_suggestions()  # the first call in a process also caches the bundled data
    shutil.rmtree(cache_directory)
    expected = get_suggestions()
    (path,) = cache_directory.iterdir()
    original = path.read_bytes()
    path.write_bytes(corrupt(original))
    assert get_suggestions() == expected
    assert path.read_bytes() == original


def test_unwritable_or_concurrently_written_cache_gives_the_same_result(cache_directory):
    write_file("large.txt", LARGE_LIST)
    write_file(cache_directory, "a file where the directory should be")
    expected = get_suggestions()
    cache_directory.unlink()
    with ThreadPoolExecutor(4) as pool:
        assert [future.result() for future in [pool.submit(get_suggestions) for _ in range(4)]] == [
            expected
        ] * 4


def test_cache_is_keyed_by_content_and_unchanged_by_learning(cache_directory):
    assert "zorbel" not in Speller(write_file("large.txt", LARGE_LIST))
    speller = Speller(write_file("large.txt", LARGE_LIST + "zorbel"))
    files = {path: path.stat().st_ino for path in cache_directory.iterdir()}
    speller.learn("quillon")
    assert speller.correct_many(["zorbell", "quilon"]) == ["zorbel", "quillon"]
    assert {path: path.stat().st_ino for path in cache_directory.iterdir()} == files
