"""File fingerprints."""

import os
import time

from speller.storage.fingerprint import compute_installed_file_key, is_racy, read_fingerprint
from tests.helpers.files import write_file

SECOND_NS = 10**9


def test_missing_or_invalid_path_has_no_fingerprint():
    assert read_fingerprint("missing") is None
    assert read_fingerprint("a\0b") is None


def test_replacement_with_equal_size_and_mtime_changes_only_the_fingerprint():
    path, replacement = write_file("a.txt", "one"), write_file("b.txt", "two")
    os.utime(replacement, ns=(0, path.stat().st_mtime_ns))
    fingerprint, installed_key = read_fingerprint(path), compute_installed_file_key(path)
    replacement.replace(path)
    assert read_fingerprint(path) != fingerprint
    assert compute_installed_file_key(path) == installed_key


def test_racy_interval_depends_on_the_timestamp_resolution(monkeypatch):
    monkeypatch.setattr(time, "time_ns", lambda: 100 * SECOND_NS)
    change_times = [100 * SECOND_NS - 1, 99 * SECOND_NS + 1, 99 * SECOND_NS, 90 * SECOND_NS]
    assert [is_racy((1, 0, 0, ctime_ns)) for ctime_ns in change_times] == [True, False, True, False]
