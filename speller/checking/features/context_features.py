"""The words and punctuation on either side of a word, within its line."""

import re
from typing import Final, final

from librt.strings import isalnum
from mypy_extensions import i32, i64

from speller.kernels.network import FeatureVector
from speller.kernels.ngram_models import SENTENCE_END, SENTENCE_START
from speller.languages.language import Language

CONTEXT_WINDOW_CHARS: Final = 40
_TITLES: Final = frozenset(["Dr", "Miss", "Mr", "Mrs", "Ms", "Prof", "St"])
_QUOTES: Final = frozenset("\"'“”‘’«»„")
_SIC: Final = r"(?:[^\r\n\"”]*+[\"”]|['’]?)[\s.,]*+[\[(][*_]?sic\b"


@final
class ContextFeatures:
    """The context of `word`, which starts at `offset` in both `text` and `masked_text`."""

    def __init__(self, text: str, masked_text: str, offset: i64, word: str, language: Language) -> None:
        end = offset + len(word)
        gap_before, previous = _find_neighbor(masked_text, offset - 1, -1)
        gap_after, following = _find_neighbor(masked_text, end, 1)
        opener, closer = gap_before[-1:], gap_after.lstrip(".,")[:1]
        follows_stop = _has_sentence_stop(gap_before) and previous not in _TITLES
        # A line may be wrapped in mid-sentence, so only a capital shows that a sentence starts the line.
        previous_key = SENTENCE_START if follows_stop or (not previous and word[0].isupper()) else previous
        next_key = SENTENCE_END if _has_sentence_stop(gap_after) else following
        self.bigram_model = model = language.bigram_model
        self.previous_id: i64 = model.find_word_id(previous_key.lower().replace("’", "'"))
        self.next_id: i64 = model.find_word_id(next_key.lower().replace("’", "'"))

        self.starts_line = not previous
        self.starts_sentence = follows_stop or gap_before.endswith(("“", '"', ": "))
        self.ends_line = not following
        self.capital_before = (
            gap_before in (" ", "-")
            and previous[:1].isupper()
            and previous not in language.capitalized_function_words
        )
        self.capital_after = gap_after in (" ", "-") and following[:1].isupper() and following != "I"
        self.uppercase_neighbor = previous[1:].isupper() or following[1:].isupper()
        self.unknown_word_before = self.previous_id < 0 and previous_key.isalpha()
        self.unknown_word_after = self.next_id < 0 and next_key.isalpha()
        self.code_before = previous[-1:].isdigit()  # masked code, or a number
        self.code_after = following[:1].isdigit()
        self.is_hyphenated = gap_before == "-" or gap_after == "-"
        self.is_quoted = opener in _QUOTES and closer in _QUOTES
        self.is_emphasized = opener in ("*", "_") and closer == opener
        self.is_parenthesized = opener == "(" and closer == ")"
        self.comma_before = gap_before == ", "
        self.comma_after = gap_after.startswith(",")
        self.colon_after = gap_after.lstrip().startswith((":", "- ", "="))
        self.dot_after = gap_after.startswith(".") and following[:1].islower()
        self.apostrophe_before = opener in ("'", "’") and closer not in ("'", "’")
        self.is_plural_possessive = (
            word.endswith("s") and gap_after.startswith(("'", "’")) and opener not in ("'", "‘")
        )
        self.title_before = previous in _TITLES
        self._text, self._start, self._end = text, offset, end

    def is_marked_sic(self) -> bool:
        text_after = self._text[self._end : self._end + CONTEXT_WINDOW_CHARS]
        return "sic" in text_after and re.match(_SIC, text_after) is not None

    def add_to(self, features: FeatureVector) -> None:
        features.add_flag("starts_line", self.starts_line)
        features.add_flag("starts_sentence", self.starts_sentence)
        features.add_flag("ends_line", self.ends_line)
        features.add_flag("capital_before", self.capital_before)
        features.add_flag("capital_after", self.capital_after)
        features.add_flag("uppercase_neighbor", self.uppercase_neighbor)
        features.add_flag("unknown_word_before", self.unknown_word_before)
        features.add_flag("unknown_word_after", self.unknown_word_after)
        features.add_flag("code_before", self.code_before)
        features.add_flag("code_after", self.code_after)
        features.add_flag("is_hyphenated", self.is_hyphenated)
        features.add_flag("is_quoted", self.is_quoted)
        features.add_flag("is_emphasized", self.is_emphasized)
        features.add_flag("is_parenthesized", self.is_parenthesized)
        features.add_flag("comma_before", self.comma_before)
        features.add_flag("comma_after", self.comma_after)
        features.add_flag("colon_after", self.colon_after)
        features.add_flag("dot_after", self.dot_after)
        features.add_flag("apostrophe_before", self.apostrophe_before)
        features.add_flag("is_plural_possessive", self.is_plural_possessive)
        features.add_flag("title_before", self.title_before)


def _find_neighbor(text: str, start: i64, step: i64) -> tuple[str, str]:
    """Return the punctuation and then the word that are next in the line, reading from `start` by `step`."""
    limit = start + step * CONTEXT_WINDOW_CHARS
    limit = -1 if limit < 0 else len(text) if limit > len(text) else limit
    word_start = start
    while word_start != limit and _is_gap_character(ord(text[word_start])):
        word_start += step
    word_end = _skip_alphanumerics(text, word_start, limit, step)
    if word_end != word_start and word_end != limit and text[word_end] in ("'", "’"):
        suffix_end = _skip_alphanumerics(text, word_end + step, limit, step)
        if suffix_end != word_end + step:
            word_end = suffix_end
    if step > 0:
        return text[start:word_start], text[word_start:word_end]
    return text[word_start + 1 : start + 1], text[word_end + 1 : word_start + 1]


def _is_gap_character(code: i32) -> bool:
    return not isalnum(code) and code != ord("\n") and code != ord("\r")


def _skip_alphanumerics(text: str, index: i64, limit: i64, step: i64) -> i64:
    while index != limit and isalnum(ord(text[index])):
        index += step
    return index


def _has_sentence_stop(gap: str) -> bool:
    return gap != " " and ("." in gap or "!" in gap or "?" in gap)
