"""`speller-ispell -a` on a stream of sentences."""

from pathlib import Path

from benchmarks.corpora import read_corpus
from benchmarks.speed.inputs import Inputs
from benchmarks.speed.row import Row
from benchmarks.speed.trials import create_command_trial

ASPELL_PIPE_ARGUMENTS = ("-l", "en", "--encoding=utf-8", "-a")


def get_sentence_stream(inputs: Inputs) -> Path:
    """Return a file of the corpora's distinct sentences with errors, each with the prefix of a data line."""

    def generate_text() -> str:
        corpora = map(read_corpus, inputs.corpora_directory.glob("*.sentences.tsv"))
        sentences = sorted({query for corpus in corpora for query in corpus.queries})
        return "".join(f"^{sentence}\n" for sentence in sentences[: inputs.scale_size(len(sentences))])

    return inputs.get_file("ispell-sentences.txt", generate_text)


ROWS = (
    Row(
        "ispell-sentences",
        "`speller-ispell -a`, a stream of sentences",
        lambda speller, inputs: speller.create_ispell_trial("-a", stdin=get_sentence_stream(inputs)),
        lambda inputs: {
            "`aspell -a`": create_command_trial(
                "aspell", *ASPELL_PIPE_ARGUMENTS, stdin=get_sentence_stream(inputs)
            )
        },
    ),
)
