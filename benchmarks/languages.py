"""Prints the accuracy of speller with Hunspell dictionaries, on misspelled words and on manuals."""

import argparse
import re
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from benchmarks.adapters import create_suggester
from benchmarks.corpora import read_corpus
from benchmarks.metrics import RATE_WORD_COUNT, compute_percentage, compute_top_accuracies
from benchmarks.synthetic_errors import inject_typo
from benchmarks.tables import print_header, print_row, print_scores
from speller import Speller

TYPO_RATE = 1 / 500  # of the words that match TYPO_TARGET_PATTERN
TYPO_TARGET_PATTERN = re.compile(r"(?<![^\s(„“«'’])[^\W\d_]{4,}+(?=[.,;:)]?\s)")
LETTERS_PATTERN = re.compile(r"[^\W\d_]+")
HTML_MARKUP_PATTERN = re.compile(r"<(pre|code|head|script|style)\b.*?</\1>|<[^<>]*>", re.DOTALL)


def mask_markup(text: str) -> str:
    """Replace the tags and code elements of the HTML `text` by NUL characters, which preserves offsets."""
    return HTML_MARKUP_PATTERN.sub(lambda match: "\0" * len(match[0]), text)


def inject_typos(text: str, speller: Speller, random: Random) -> tuple[str, dict[int, str]]:
    """Return `text` with non-word errors in its prose, and the original word at the offset of each error."""
    prose = mask_markup(text)
    alphabet = "".join(filter(str.islower, prose))
    output, cursor, expected_by_offset = "", 0, {}
    for match in TYPO_TARGET_PATTERN.finditer(prose):
        word = match[0]
        if random.random() < TYPO_RATE and word[1:].islower() and word in speller:
            typo = word[0] + inject_typo(word[1:], random, alphabet)
            if typo not in speller:
                output += text[cursor : match.start()]
                expected_by_offset[len(output)] = word
                output, cursor = output + typo, match.end()
    return output + text[cursor:], expected_by_offset


def report_manual(dictionary: str, directory: Path) -> None:
    """Check the HTML files in `directory` as they are, and again with synthetic errors."""
    speller, random = Speller(dictionary), Random(1)
    paths = sorted(directory.glob("*.html"))
    word_count = 0
    expected_words: dict[tuple[str, int], str] = {}
    with TemporaryDirectory() as noisy_directory:
        for path in paths:
            text = path.read_text(encoding="utf-8")
            word_count += len(LETTERS_PATTERN.findall(mask_markup(text)))
            noisy_text, expected_by_offset = inject_typos(text, speller, random)
            Path(noisy_directory, path.name).write_text(noisy_text, encoding="utf-8")
            expected_words |= {(path.name, offset): word for offset, word in expected_by_offset.items()}
        # The files are passed by name, because directory discovery skips generated files.
        corrections = {
            (Path(str(finding.path)).name, finding.start): finding.correction
            for finding in speller.check_paths(sorted(Path(noisy_directory).iterdir()))
        }
    false_positives = speller.check_paths(paths)
    scores = (
        RATE_WORD_COUNT * len(false_positives) / word_count,
        RATE_WORD_COUNT * sum(finding.correction is not None for finding in false_positives) / word_count,
        compute_percentage(location in corrections for location in expected_words),
        compute_percentage(corrections.get(location) == word for location, word in expected_words.items()),
        compute_percentage(corrections.get(key) not in (word, None) for key, word in expected_words.items()),
    )
    print_row([f"`{dictionary}`", *(f"{score:.1f}" for score in scores), str(len(expected_words))])


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.languages", description=__doc__)
    parser.add_argument("corpora", type=Path, help="the corpora directory, with languages/DICTIONARY.tsv")
    parser.add_argument("manuals", nargs="*", metavar="DICTIONARY=DIRECTORY", help="an edited manual in HTML")
    arguments = parser.parse_args()
    manuals = [manual.partition("=")[::2] for manual in arguments.manuals]
    for _, directory in manuals:
        if not any(Path(directory).glob("*.html")):
            parser.error(f"{directory!r} contains no *.html file")
    scores = {
        f"`{corpus.name}`": compute_top_accuracies(corpus, create_suggester(Speller(corpus.name)))
        for corpus in map(read_corpus, sorted(arguments.corpora.glob("languages/*.tsv")))
    }
    print_scores(["Suggestions, %", "top-1", "top-5"], scores)
    if manuals:
        rate_headings = ["false positives per 10,000", "incorrect changes per 10,000"]
        print_header(
            ["Manual", *rate_headings, "detected, %", "fixed, %", "miscorrected, %", "synthetic errors"]
        )
    for dictionary, directory in manuals:
        report_manual(dictionary, Path(directory))


if __name__ == "__main__":
    main()
