"""Prints how many correct words speller reports and rewrites after they are removed from its word lists."""

import argparse
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from benchmarks.corpora import DICTIONARIES_DIRECTORY, REPOSITORY_ROOT, read_bundled_counts
from benchmarks.metrics import WORD_PATTERN

HELD_OUT_FRACTION = 0.2
MIN_FREQUENT_COUNT = 1000  # per billion; no realistic word list lacks a more frequent word


def select_held_out_words() -> set[str]:
    """Return a random sample of the infrequent entries and of the words in the auxiliary lists."""
    counts: dict[str, int] = {}
    for name in ("common", "british", "american"):
        counts |= read_bundled_counts(f"english/{name}.txt")
    words = {entry.lower() for entry in counts}
    for path in DICTIONARIES_DIRECTORY.glob("english/*/*.txt"):
        words.update(path.read_text(encoding="utf-8").splitlines())
    words -= {entry.lower() for entry, count in counts.items() if count >= MIN_FREQUENT_COUNT}
    population = sorted(filter(str.isalpha, words))
    return set(Random(0).sample(population, int(HELD_OUT_FRACTION * len(population))))


def copy_speller_without(words: set[str], output_directory: Path) -> None:
    """Copy the package and its dictionaries to `output_directory`, and remove `words` from the copy."""
    for name in ("speller", "dictionaries"):
        shutil.copytree(REPOSITORY_ROOT / name, output_directory / name)
    for path in (output_directory / "dictionaries/english").rglob("*.txt"):
        lines = path.read_text(encoding="utf-8").splitlines(keepends=True)
        kept_lines = (line for line in lines if line.split()[0].lower().removesuffix("'s") not in words)
        path.write_text("".join(kept_lines), encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.unknown_words", description=__doc__)
    parser.add_argument("corpora", type=Path, help="the corpora directory")
    corpora_directory = parser.parse_args().corpora.resolve()
    if not (paths := sorted(corpora_directory.glob("*.clean.*"))):
        parser.error(f"{corpora_directory} contains no *.clean.* file")
    held_out_words = select_held_out_words()
    text = "\n".join(path.read_text(encoding="utf-8") for path in paths)
    used_words = held_out_words.intersection(WORD_PATTERN.findall(text.lower()))
    with TemporaryDirectory() as directory:
        copy_speller_without(held_out_words, Path(directory))
        command = [sys.executable, "-m", "speller", "check", "--isolated", "--format", "json", *paths]
        environment = {**os.environ, "XDG_CACHE_HOME": directory + "/cache"}
        process = subprocess.run(
            command, cwd=directory, env=environment, capture_output=True, encoding="utf-8"
        )
    if not process.stdout:
        sys.exit(f"speller check reported nothing: {process.stderr}")
    findings = [
        row for row in map(json.loads, process.stdout.splitlines()) if row["word"].lower() in used_words
    ]
    reported_count = len({finding["word"].lower() for finding in findings})
    rewritten_count = len({finding["word"].lower() for finding in findings if finding["correction"]})
    print(f"{len(used_words):,} held-out words: {reported_count} reported, {rewritten_count} rewritten")


if __name__ == "__main__":
    main()
