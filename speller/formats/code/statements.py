"""Heuristics that distinguish a line of commented-out code from a sentence."""

from typing import Final

from mypy_extensions import i64

from speller.formats.characters import SPACE, is_ascii_letter, is_one_of
from speller.formats.patterns import LazyPattern, PrefixIndex

_SENTENCE_WORD_COUNT: Final = 4
_LONG_SENTENCE_WORD_COUNT: Final = 6

STATEMENT: Final = LazyPattern(
    r"""(?x)
      (?:(?:const|let|var|val|mut|auto|int|double|float|char|bool|local|export|static|final)\ )*+
      [\w$@.*\[\]'":-]++(?:,\ ?[\w.]++)*+\ *+(?:[-+*/|&:]?=(?!=)|<-|<<)
    | (?:(?:return|await|new|raise|throw|yield|assert|print)\ )?[\w$.:>!-]++\((?!e?s\))
      (?:.*[,(;{]$|.*\)$|$)
    | (?:import|use|using|package|require)\ (?:[\w.:*]++(?:,\ [\w.]++)*+(?:\ as\ \w++)?;?$
      |[{'"*]|\w++\ from\ ['"])
    | from\ [\w.]++\ import\b
    | (?:def|fn|func|function|class|struct)\ [\w.]++\ ?[(:<{] | \#\ ?(?:include|define|ifn?def)\b
    | (?:if|elif|while|for|with|except)\b(?:(?=.*[=(\[<>_.]).*|\ (?:not\ )?\w++(?:\ in\ \w++)?):$
    | (?:if|while|for|switch)\ ?\(.*\)$ | (?:return|raise|del|print|assert)\ \S++$
    | ["'][^"']*+["']\ ?[:,](?:\ ?\S++)?$ | [\])}]++[,;]?$ | .*[;{]\ *+(?://|/\*) | .*\{$ | \}
    """
)
# A match of `STATEMENT` starts with one of these, contains an operator, or has a telltale last character.
_STATEMENT_PREFIXES: Final = PrefixIndex(
    "import |use |using |package |require |from |def |fn |func |function |class |struct |return |raise |del "
    "|print |assert |#|\"|'|]|)|}".split("|")
)
_CONTROL_KEYWORDS: Final = PrefixIndex("if elif while for with except".split())


def is_statement(line: str) -> bool:
    """Return whether the non-empty `line` has the form of a statement in a common language."""
    return may_be_statement(line) and STATEMENT.match(line) is not None


def may_be_statement(line: str) -> bool:
    """Return False only if `STATEMENT` cannot match `line`. This prefilter rejects most prose."""
    length: i64 = len(line)
    last: i64 = ord(line[length - 1])
    if last == ord("{") or _STATEMENT_PREFIXES.match(line, 0, length) >= 0:
        return True
    if last == ord(":") and _CONTROL_KEYWORDS.match(line, 0, length) >= 0:
        return True
    if is_one_of(last, ",(;)") and "(" in line:
        return True
    return "=" in line or "<" in line or ("/" in line and (";" in line or "{" in line))


def has_sentence(line: str) -> bool:
    """Return whether `line` contains several consecutive plain words."""
    return _has_word_run(line, len(line), _SENTENCE_WORD_COUNT)


def has_long_sentence(line: str) -> bool:
    """Return whether `line` contains many consecutive plain words before any string or comment."""
    end: i64 = 0
    while end < len(line) and not is_one_of(ord(line[end]), "\"'#/"):
        end += 1
    return _has_word_run(line, end, _LONG_SENTENCE_WORD_COUNT)


def _has_word_run(line: str, end: i64, min_word_count: i64) -> bool:
    """Return whether `line[:end]` has `min_word_count` consecutive words, each followed by one space."""
    word_count: i64 = 0
    word_start: i64 = 0
    for offset in range(end):
        if ord(line[offset]) == SPACE:
            word_count = word_count + 1 if _is_plain_word(line, word_start, offset) else i64(0)
            if word_count == min_word_count:
                return True
            word_start = offset + 1
    return False


def _is_plain_word(line: str, start: i64, end: i64) -> bool:
    """Return whether `line[start:end]` is a lowercase or capitalized ASCII word, with an optional comma."""
    if not is_ascii_letter(ord(line[start])):
        return False
    if ord(line[end - 1]) == ord(","):
        end -= 1
    for offset in range(start + 1, end):
        char: i64 = ord(line[offset])
        if not ord("a") <= char <= ord("z") and char != ord("'"):
            return False
    return True
