"""The parameters that several commands share."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Literal, NamedTuple
lazy from pathlib import Path

from speller.cli.parameters import Argument, Option
lazy from speller.api import Speller
lazy from speller.config.project_config import ProjectConfig, find_project_config
lazy from speller.config.resolver import ConfigOverrides, resolve_config
lazy from speller.engine import RankingOptions
lazy from speller.index.corpus import Corpus
lazy from speller.storage.decoding import validate_encoding
lazy from speller.wordlists.loader import DictionarySpec
lazy from speller.workspace.options import WorkspaceOptions

# These are plain aliases, because neither `Parameter` nor typer looks inside a `type` statement.
Words = Annotated[list[str] | None, Argument(metavar="WORD", help="Default: one per line from stdin.")]
Paths = Annotated[list[str] | None, Argument(metavar="FILE", help="Files or directories. Default: stdin.")]
WordFormat = Annotated[Literal["text", "json"], Option("--format", help="Output format.")]
Strict = Annotated[bool, Option("--strict", help="Also report names, acronyms and derived forms.")]
Syntax = Annotated[
    str | None,
    Option("--syntax", metavar="NAME", help="File format, such as markdown. Default: from the file name."),
]
ForceExclude = Annotated[bool, Option("--force-exclude", help="Skip excluded files even if they are named.")]
Changed = Annotated[
    str | None,
    Option(
        "--changed",
        metavar="[REF]",
        help="Use only lines that differ from REF. Default: HEAD.",
    ),
]
Exclude = Annotated[
    list[str] | None, Option("--exclude", metavar="PATTERN", help="Skip the files that match; repeatable.")
]
StdinFilename = Annotated[
    str | None, Option("--stdin-filename", metavar="PATH", help="Treat stdin as the content of this file.")
]
Deep = Annotated[bool, Option("--deep", help="Use a masked language model to also detect real-word errors.")]
Model = Annotated[
    str | None, Option("--model", metavar="NAME_OR_DIRECTORY", help="Use this model; implies --deep.")
]
MinConfidence = Annotated[
    float | None, Option("--min-confidence", metavar="FLOAT", help="Minimum confidence, from 0 to 1.")
]


class CommonOptions(NamedTuple):
    """The options that select the dictionaries and configure the vote."""

    dictionaries: Annotated[
        list[str] | None,
        Option("--dictionary", "-d", metavar="NAME_OR_PATH", help="Use this word list instead; repeatable."),
    ] = None
    added_dictionaries: Annotated[
        list[str] | None, Option("--add", metavar="PATH", help="Also use this word list; repeatable.")
    ] = None
    corpus_path: Annotated[
        str | None,
        Option("--corpus", metavar="FILE", help="Use the words and bigrams of these texts, one per line."),
    ] = None
    language: Annotated[
        str | None, Option("--language", metavar="NAME", help="english or plain. Default: from the lists.")
    ] = None
    k: Annotated[int | None, Option("-k", minimum=1, metavar="N", help="Number of voting neighbors.")] = None
    metric: Annotated[
        str | None, Option("--metric", metavar="NAME", help="fitted (default), levenshtein or osa.")
    ] = None
    weighting: Annotated[
        str | None,
        Option(
            "--weighting",
            metavar="NAME",
            help="uniform, harmonic, inverse, inverse-square, exponential or steep.",
        ),
    ] = None
    encoding: Annotated[
        str, Option("--encoding", metavar="NAME", help="Encoding of the input and of the -d and --add files.")
    ] = "utf-8"
    isolated: Annotated[
        bool, Option("--isolated", help="Ignore the project, its settings and the personal list.")
    ] = False

    def create_speller(self) -> Speller:
        """Return a speller for single entries, with the settings of the working directory."""
        project_config = ProjectConfig() if self.isolated else find_project_config(Path())
        overrides = self._create_overrides(use_personal_list=not self.isolated)
        config = resolve_config(overrides, project_config, is_prose=False)
        return self._create_speller(config.dictionaries, config.words, config.language, config.corpus)

    def create_speller_from_words(self, words: Iterable[str]) -> Speller:
        """Return a speller that knows only `words`."""
        return self._create_speller((), tuple(words), self.language)

    def create_workspace_options(self, *, use_personal_list: bool = True) -> WorkspaceOptions:
        return WorkspaceOptions(
            overrides=self._create_overrides(use_personal_list=use_personal_list),
            ranking=RankingOptions(self.k, self.metric, self.weighting),
            encoding=self.encoding,
            isolated=self.isolated,
        )

    def _create_overrides(self, *, use_personal_list: bool) -> ConfigOverrides:
        encoding = validate_encoding(self.encoding)
        return ConfigOverrides(
            dictionaries=tuple(DictionarySpec(name, encoding) for name in self.dictionaries or ()) or None,
            added_dictionaries=tuple(
                DictionarySpec(name, encoding) for name in self.added_dictionaries or ()
            ),
            language=self.language,
            use_personal_list=use_personal_list,
            corpus=None if self.corpus_path is None else Corpus.from_file(self.corpus_path, encoding),
        )

    def _create_speller(
        self,
        dictionaries: Sequence[DictionarySpec],
        words: Iterable[str],
        language: str | None,
        corpus: Corpus | None = None,
    ) -> Speller:
        return Speller.from_requests(
            dictionaries,
            words,
            corpus=corpus,
            k=self.k,
            metric=self.metric,
            weighting=self.weighting,
            language=language,
        )
