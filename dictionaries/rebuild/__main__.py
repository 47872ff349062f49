"""Rewrites the bundled word lists, the bigram model and the license notices."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from dictionaries.rebuild import manuals
from dictionaries.rebuild.auxiliary_lists import build_auxiliary_lists
from dictionaries.rebuild.cities import build_city_lists
from dictionaries.rebuild.dialects import find_variant_pairs, merge_variant_counts
from dictionaries.rebuild.english_lists import assign_counts, build_english_lists, compute_word_counts
from dictionaries.rebuild.irregular_forms import find_overregularized_forms
from dictionaries.rebuild.language_model import SphinxLanguageModel
from dictionaries.rebuild.notices import collect_notices
from dictionaries.rebuild.pronunciations import align_pronunciations
from dictionaries.rebuild.source_code import compute_package_counts

OUTPUT_DIRECTORY = Path(__file__).parents[1]
SIGNIFICANT_DIGITS = 3


def write_list(name: str, credit: str, lines: list[str]) -> None:
    header = f"# {credit}; see ../notices. Written by `python -m dictionaries.rebuild`."
    (OUTPUT_DIRECTORY / f"{name}.txt").write_text("\n".join([header, *lines, ""]), encoding="utf-8")
    print(f"{name}.txt: {len(lines):,} lines")


def format_pairs(pairs: Iterable[tuple[str, str]]) -> list[str]:
    return sorted(map("\t".join, pairs))


def format_counts(counts: Mapping[str, float]) -> list[str]:
    rounded_counts = {word: max(1, round(float(f"{counts[word]:.{SIGNIFICANT_DIGITS}g}"))) for word in counts}
    return format_pairs((word, str(count)) for word, count in rounded_counts.items())


def write_english_data() -> None:
    language_model = SphinxLanguageModel()
    counts = compute_word_counts(language_model)
    jargon = manuals.find_jargon()
    lists = build_english_lists(counts, jargon)
    entries = {*words for words in lists.values()}
    lowercase_entries = {entry.lower() for entry in entries}
    for name, entry_counts in assign_counts(lists, counts).items():
        credit = "Words from SCOWL and cspell, counts per billion from SymSpell and CMU Sphinx"
        write_list(f"english/{name}", credit, format_counts(entry_counts))
    variant_pairs = find_variant_pairs(lists)
    write_list("english/dialects", "British and American variants, from SCOWL", format_pairs(variant_pairs))
    pronunciations = align_pronunciations(lowercase_entries)
    write_list("english/sounds", "From CMU's pronouncing dictionary", format_pairs(pronunciations))
    irregular_forms = find_overregularized_forms(entries, counts)
    write_list("english/irregular", "Made by rule from WordNet", format_pairs(irregular_forms))
    for name, (credit, words) in build_auxiliary_lists(entries, counts, jargon).items():
        write_list(f"english/unlisted/{name}", credit, sorted(words))
    technical_counts = merge_variant_counts(
        manuals.compute_technical_counts(lowercase_entries), variant_pairs, counts
    )
    credit = "Counts per billion in the software manuals in Manuals.txt"
    write_list("english/technical", credit, format_counts(technical_counts))
    package_counts = compute_package_counts(lowercase_entries)
    credit = "Counts of the packages in Packages.txt that use each word"
    write_list("english/unlisted/package-counts", credit, format_counts(package_counts))
    language_model.save_bigrams(OUTPUT_DIRECTORY / "english/bigrams.npz", lowercase_entries)


def main() -> None:
    write_english_data()
    for name, lines in build_city_lists().items():
        write_list(f"cities/{name}", "Names and populations from GeoNames, CC BY 4.0", lines)
    for name, notice in collect_notices().items():
        (OUTPUT_DIRECTORY / "notices" / f"{name}.txt").write_text(notice, encoding="utf-8")


if __name__ == "__main__":
    main()
