"""`fix` and `check --list` on one large file."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from benchmarks.speed.inputs import MB, Inputs
from benchmarks.speed.installation import CacheState
from benchmarks.speed.row import Row
from benchmarks.speed.trials import create_command_trial

ASPELL_LIST_ARGUMENTS = ("-l", "en", "--encoding=utf-8", "list")


class Document(NamedTuple):
    name: str
    title: str
    generate_text: Callable[[Inputs], str]
    suffix: str = ".txt"

    def get_path(self, inputs: Inputs) -> Path:
        return inputs.get_file(self.name + self.suffix, lambda: self.generate_text(inputs))


MANUALS = Document("manuals", "20 MB of manuals", Inputs.generate_manuals)
MARKDOWN_MANUALS = Document(
    "manuals-markdown",
    "20 MB of manuals as Markdown",
    lambda inputs: inputs.generate_manuals(is_markdown=True),
    ".md",
)
PROSE = Document("prose", "20 MB of prose", lambda inputs: inputs.generate_prose(20 * MB))
MARKDOWN_PROSE = Document("prose-markdown", "20 MB of prose as Markdown", PROSE.generate_text, ".md")
LARGE_PROSE = Document("large", "200 MB of prose", lambda inputs: inputs.generate_prose(200 * MB))
ONE_LINE = Document(
    "one-line", "20 MB on one line", lambda inputs: PROSE.generate_text(inputs).replace("\n", " ")
)
NOISY_PROSE = Document(
    "noisy", "2 MB with a typo in one word of five", lambda inputs: inputs.generate_noisy_prose(2 * MB)
)
SHORT_PROSE = Document("short-prose", "500 kB of prose", lambda inputs: inputs.generate_prose(500_000))
SHORT_NOISY_PROSE = Document(
    "short-noisy", "30 kB with a typo in one word of five", lambda inputs: inputs.generate_noisy_prose(30_000)
)
SENTENCE = Document("real-word-error", "one sentence", lambda inputs: "I got a letter form my bank.\n")


def create_fix_row(document: Document) -> Row:
    return Row(
        f"fix-{document.name}",
        f"`fix`, {document.title}",
        lambda speller, inputs: speller.create_command_trial("fix", document.get_path(inputs)),
        lambda inputs: {"codespell": create_command_trial("codespell", document.get_path(inputs))},
    )


def create_list_row(document: Document) -> Row:
    return Row(
        f"list-{document.name}",
        f"`check --list`, {document.title}",
        lambda speller, inputs: speller.create_command_trial("check", "--list", document.get_path(inputs)),
        lambda inputs: {
            "`aspell list`": create_command_trial(
                "aspell", *ASPELL_LIST_ARGUMENTS, stdin=document.get_path(inputs)
            )
        },
    )


def create_deep_row(document: Document) -> Row:
    return Row(
        f"deep-{document.name}",
        f"`fix --deep`, {document.title}",
        lambda speller, inputs: speller.create_command_trial(
            "fix", "--deep", stdin=document.get_path(inputs), cache=CacheState.WARM
        ),
    )


ROWS = (
    *map(
        create_fix_row, (MANUALS, MARKDOWN_MANUALS, PROSE, MARKDOWN_PROSE, ONE_LINE, NOISY_PROSE, LARGE_PROSE)
    ),
    *map(create_list_row, (MANUALS, MARKDOWN_MANUALS, PROSE)),
)
DEEP_ROWS = tuple(map(create_deep_row, (SHORT_PROSE, SHORT_NOISY_PROSE, SENTENCE)))
