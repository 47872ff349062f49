"""Parses the directives of speller, codespell, cspell and typos, such as `speller:ignore`."""

import re
from collections.abc import Callable, Iterator
from enum import Enum, auto
from typing import NamedTuple

from speller.formats.lines import split_lines
from speller.kernels.tokenizer import split_identifier
from speller.wordlists.wordlist import normalize_accepted_word


class Scope(Enum):
    LINE = auto()
    NEXT_LINE = auto()
    FILE = auto()
    REGION_START = auto()
    REGION_END = auto()


_LINE_SCOPES = {"ignore": Scope.LINE, "ignore-next-line": Scope.NEXT_LINE}
_REGION_SCOPES = {"off": Scope.REGION_START, "on": Scope.REGION_END}
_CSPELL_SCOPES = {
    "disable": Scope.REGION_START,
    "enable": Scope.REGION_END,
    "disable-line": Scope.LINE,
    "disable-next": Scope.NEXT_LINE,
    "disable-next-line": Scope.NEXT_LINE,
    **dict.fromkeys(["ignore", "ignorewords", "ignore-words", "word", "words"], Scope.FILE),
}
_SCOPES = {
    "speller": _LINE_SCOPES | _REGION_SCOPES | {"ignore-file": Scope.FILE},
    "codespell": _LINE_SCOPES
    | _REGION_SCOPES
    | {"ignore-begin": Scope.REGION_START, "ignore-end": Scope.REGION_END},
    "cspell": _CSPELL_SCOPES,
    "spell-checker": _CSPELL_SCOPES,
    "spellchecker": _LINE_SCOPES
    | _REGION_SCOPES
    | _CSPELL_SCOPES,  # the manual of typos suggests this prefix
}
_WORD = r"[^\W_]++(?:['’_-][^\W_]++)*+"
# A directive in backticks is documentation, and has no effect. The words end at any other punctuation.
_DIRECTIVE = re.compile(
    r"(?<![`\w])(?P<prefix>(?:speller|codespell):|(?i:cspell|spell-?checker)::? ?)"
    rf"(?P<command>[A-Za-z]++(?:-[a-z]++)*+)(?P<words>(?:[ \t,]++{_WORD}(?!:))*+)"
)
_WORD_PATTERN = re.compile(_WORD)
_PART_PATTERN = re.compile(r"[^\W_]++(?:['’][^\W_]++)*+")
_REPEATED_WORD = re.compile(r"(?i)\b(\w++) \1\b")


class Directive(NamedTuple):
    scope: Scope
    words: frozenset[str]  # normalized; if there are none, all of the scope is ignored
    may_be_remark: bool  # whether `words` may be an explanation instead


class DirectiveParser:
    """Parses the successive segments of one document. `is_known` tests whether a word is in a dictionary."""

    def __init__(self, is_known: Callable[[str], bool]) -> None:
        self._is_known = is_known
        self._is_disabled = False
        self._next_line_directives: list[Directive] = []
        self._file_words: set[str] = set()

    def find_ranges(self, text: str, is_whole: bool) -> Iterator[tuple[int, int]]:
        """Yield the ignored ranges of `text`. Unless it `is_whole`, no directive affects an earlier line."""
        offset = 0
        for line in split_lines(text):
            yield from ((offset + start, offset + end) for start, end in self._find_line_ranges(line))
            if not is_whole:
                yield from (
                    (offset + start, offset + end) for start, end in _find_words(line, self._file_words)
                )
            offset += len(line)
        if is_whole:
            yield from _find_words(text, self._file_words)

    def _find_line_ranges(self, line: str) -> Iterator[tuple[int, int]]:
        directives, self._next_line_directives = self._next_line_directives, []
        is_ignored, content_end = self._is_disabled, len(line)
        for match in _DIRECTIVE.finditer(line) if "pell" in line else ():
            directive = _parse_directive(match)
            if directive is None:
                continue
            content_end = min(content_end, match.start())
            if directive.scope is Scope.LINE:
                directives.append(directive)
            elif directive.scope is Scope.FILE:
                self._file_words |= directive.words
                is_ignored |= not directive.words
            elif directive.scope is Scope.NEXT_LINE:
                self._next_line_directives.append(directive)
                is_ignored |= directive.may_be_remark or not directive.words
            else:
                self._is_disabled, is_ignored = directive.scope is Scope.REGION_START, True
        if is_ignored or (directives and not self._are_word_lists(directives, line[:content_end])):
            yield 0, len(line)
            return
        if content_end < len(line):
            yield content_end, len(line)
        if directives:
            yield from _find_words(line, {*directive.words for directive in directives})

    def _are_word_lists(self, directives: list[Directive], content: str) -> bool:
        """Return whether all `directives` name words, as opposed to ignoring the whole line `content`.

        A list names a word of the line that could be reported, and no correct word that the line lacks.
        """
        words = {key: content[start:end] for start, end, key in _list_words(content)}
        repeated_words = {word.casefold() for word in _REPEATED_WORD.findall(content)}
        remarks = [directive.words for directive in directives if directive.may_be_remark]
        return all(directive.words for directive in directives) and all(
            any(key in repeated_words or not self._is_known(words[key]) for key in keys if key in words)
            and not any(self._is_known(key) for key in keys if key not in words)
            for keys in remarks
        )


def _parse_directive(match: re.Match[str]) -> Directive | None:
    tool, command = match["prefix"].rstrip(": ").lower(), match["command"].lower()
    scope, words = _SCOPES[tool].get(command), _WORD_PATTERN.findall(match["words"])
    if scope is None:  # such as `speller:ignore-line`
        return Directive(Scope.LINE, frozenset(), False) if command.startswith("ignore-") else None
    takes_words = scope is Scope.FILE or tool in ("speller", "codespell")
    return Directive(
        scope, frozenset(map(normalize_accepted_word, words if takes_words else ())), tool == "speller"
    )


def _find_words(text: str, keys: set[str]) -> list[tuple[int, int]]:
    """Return the start and end of each word of `text` whose normalized form is in `keys`."""
    return [(start, end) for start, end, key in _list_words(text) if key in keys] if keys else []


def _list_words(text: str) -> Iterator[tuple[int, int, str]]:
    """Yield the start, end and normalized form of each word, of its parts, and of its subtokens."""
    for match in _WORD_PATTERN.finditer(text):
        word, start = match[0], match.start()
        pieces = [(0, word)]
        if not (word.isascii() and word.isalpha() and (word.islower() or word.istitle())):
            pieces += [(part.start(), part[0]) for part in _PART_PATTERN.finditer(word)]
            pieces += split_identifier(word) if "'" not in word and "’" not in word else []
        for offset, piece in pieces:
            yield start + offset, start + offset + len(piece), normalize_accepted_word(piece)
