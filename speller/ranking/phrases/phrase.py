"""A query as the letters of its correctable words, and the text between them, which is never changed."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from speller.kernels.tokenizer import tokenize_words
from speller.languages.language import Language

_MAX_ACRONYM_LENGTH: Final = 5
_MAX_HYPHENATED_AFFIX_LENGTH: Final = 3  # as in `wi-fi` and `pre-med`


@final
class Phrase:
    """`letters` is the words of `text` end to end. A position is an offset in `letters`."""

    def __init__(self, text: str, language: Language) -> None:
        self.text = text
        self.words: list[str] = []
        self.starts = vec[i64]()  # the position of each word, and the end of the last
        self.separators: dict[int, str] = {}  # the text before the word at each of `starts`
        position: i64 = 0
        token_start: i64 = 0
        cursor: i64 = 0
        has_lowercase = not text.isupper()
        for token in text.split(" "):
            for offset, word in tokenize_words(token):
                if not word.isalpha():  # an elided word, as in `l'ami`, stays as it is
                    elision_length: int = len(language.get_elision(word))
                    offset, word = offset + elision_length, word[elision_length:]
                if _is_correctable(word, token, has_lowercase):
                    self.words.append(word)
                    self.starts = append(self.starts, position)
                    self.separators[position] = text[cursor : token_start + offset]
                    position, cursor = position + len(word), token_start + offset + len(word)
            token_start += len(token) + 1
        self.starts = append(self.starts, position)
        self.separators[position] = text[cursor:]
        self.letters = "".join(self.words)
        self.is_lowercase = self.letters.islower()

    def get_separator(self, position: i64) -> str:
        """Return the text before a word that starts at `position`, which is a space inside a typed word."""
        return self.separators.get(position, " ")

    def has_context(self, position: i64) -> bool:
        """Return whether the words on either side of `position` form a bigram."""
        return 0 < position < len(self.letters) and self.get_separator(position) in (" ", "-")


def _is_correctable(word: str, token: str, has_lowercase: bool) -> bool:
    """Acronyms, single letters and the short parts of compounds carry too little evidence."""
    if has_lowercase and len(word) <= _MAX_ACRONYM_LENGTH and len(word) > 1 and word.isupper():
        return False
    return len(word) > _MAX_HYPHENATED_AFFIX_LENGTH or "-" not in token
