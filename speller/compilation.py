"""The modules that mypyc compiles, and the check that keeps stale extension modules from running.

setup.py executes this file, so it imports only the standard library.
"""

import os
import sys
from importlib.machinery import SOURCE_SUFFIXES, FileFinder, SourceFileLoader

# Glob patterns relative to the package, by shared library. The C compiler inlines calls within a library.
COMPILED_GROUPS = {
    "words": [
        "kernels/*.py",
        "index/builder.py",
        "index/dictionary_index.py",
        "index/vocabulary.py",
        "knn/voting.py",
        "ranking/acceptance.py",
        "ranking/candidate.py",
        "ranking/ranker.py",
        "ranking/suggester.py",
        "ranking/phrases/suggester.py",
        "ranking/words/*.py",
    ],
    "formats": [
        "formats/characters.py",
        "formats/embedded_code.py",
        "formats/lines.py",
        "formats/patterns.py",
        "formats/plain_text/*.py",
        "formats/markup/front_matter.py",
        "formats/span.py",
        "formats/code/*.py",
        "formats/markup/directives.py",
        "formats/markup/line_parser.py",
        "formats/markup/mdx.py",
        "formats/markup/span_builder.py",
        "formats/markup/markdown/*.py",
        "formats/markup/rst/*.py",
    ],
    "phrases": [
        f"ranking/phrases/{name}.py" for name in ("decoder", "edge", "lattice", "lexicon", "phrase", "ranker")
    ],
    "hunspell": [
        "ranking/hunspell/candidate_generator.py",
        "ranking/hunspell/*_model.py",
        "ranking/hunspell/ranker.py",
    ],
    "names": ["ranking/names/*.py"],
    "records": ["ranking/records/conflicts.py", "ranking/records/field*.py", "ranking/records/record_*.py"],
    "checking": [
        "checking/action.py",
        "checking/candidates.py",
        "checking/classifier.py",
        "checking/context_scorer.py",
        "checking/error_detector.py",
        "checking/features/*.py",
        "checking/findings.py",
        "checking/guards/*.py",
        "checking/hyphenation.py",
        "checking/identifiers.py",
        "checking/language_detection.py",
        "checking/masking.py",
        "checking/occurrence.py",
        "checking/pipeline.py",
        "checking/policy.py",
        "checking/project_vocabulary.py",
        "checking/repeated_words.py",
        "checking/segment_tokenizer.py",
        "checking/surroundings/mentions.py",
        "checking/surroundings/passages.py",
        "languages/english/morphology.py",
        "checking/thresholds.py",
        "checking/tokenized_segment.py",
        "checking/unknown_words.py",
        "checking/word_*.py",
    ],
}
PACKAGE_DIRECTORY = os.path.dirname(os.path.abspath(__file__))
# An in-place build records here the fingerprint of each source file that its extension modules depend on.
MANIFEST_PATH = os.path.join(PACKAGE_DIRECTORY, "build-manifest.txt")


def is_compiled() -> bool:
    """Return whether this process runs the compiled modules, as opposed to their source."""
    from speller.kernels import buffer

    return not buffer.__file__.endswith(".py")


def format_manifest(source_names: list[str]) -> str:
    """Return a line with the path, size and modification time of each file in `source_names`."""
    statuses = {name: os.stat(os.path.join(PACKAGE_DIRECTORY, name)) for name in source_names}
    return "".join(f"{name} {status.st_size} {status.st_mtime_ns}\n" for name, status in statuses.items())


def disable_stale_extensions() -> None:
    """Import the package from source if a clone was edited after its build, or SPELLER_INTERPRETED is set."""
    is_clone = os.path.exists(os.path.join(os.path.dirname(PACKAGE_DIRECTORY), "setup.py"))
    if os.environ.get("SPELLER_INTERPRETED") or (is_clone and not _is_build_current()):
        sys.path_hooks.insert(0, _create_source_finder)
        sys.path_importer_cache.pop(PACKAGE_DIRECTORY, None)


def _is_build_current() -> bool:
    try:
        with open(MANIFEST_PATH, encoding="utf-8") as file:
            manifest = file.read()
        return manifest == format_manifest(manifest.split()[::3])
    except OSError:
        return False


def _create_source_finder(directory: str) -> FileFinder:
    if not (os.path.abspath(directory) + os.sep).startswith(PACKAGE_DIRECTORY + os.sep):
        raise ImportError(f"{directory} is outside the package")
    return FileFinder(directory, (SourceFileLoader, SOURCE_SUFFIXES))
