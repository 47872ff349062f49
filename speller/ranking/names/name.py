"""A name with everything that its comparison needs: tokens, their statistics in the list, and acronyms."""

import math
import re
from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from speller.index.vocabulary import Vocabulary
from speller.kernels.auxiliary_lists import ENGLISH, NAME, AuxiliaryLists
from speller.kernels.token_alignment import Token
from speller.ranking.candidate import Candidate, Query
from speller.ranking.names.name_index import NameIndex
from speller.ranking.names.tokenizer import STOP_WORDS, TokenizedName, tokenize_name
from speller.ranking.names.value_tables import REGION, VALUES_BY_SPELLING

_MAX_CACHE_ENTRIES: Final = 1 << 17
_MAX_CITY_TOKEN_COUNT: Final = 2
_MAX_STOP_WORD_IDF: Final = 0.1
_IDF_SMOOTHING: Final = 10  # added to the list's size, since a short list says little about common words
_ACRONYM: Final = re.compile(r"\b(?![IVX]+\b)[A-Z]{2,5}\b")


@final
@mypyc_attr(acyclic=True)
class Name:
    """A query or an entry."""

    def __init__(self, spelling: str, key: str, tokenized: TokenizedName, tokens: vec[Token]) -> None:
        self.is_uppercase = spelling.isupper()
        self.key = key
        self.tokens = tokens
        self.main_count: i64 = tokenized.main_count
        self.letters = tokenized.text.replace(" ", "")
        self.acronyms = vec[str]()  # the uppercase words of `spelling`, in lower case


@final
class NameAnalyzer:
    """Builds the `Name` of queries and entries. Tokens and entries of multiword names are cached."""

    def __init__(self, vocabulary: Vocabulary, index: NameIndex, auxiliary_lists: AuxiliaryLists) -> None:
        self._vocabulary = vocabulary
        self._index = index
        self._auxiliary_lists = auxiliary_lists
        self._log_size = math.log(float(vocabulary.size + _IDF_SMOOTHING))
        self._tokens: dict[str, Token] = {}
        self._entries: dict[int, Name] = {}

    def analyze_query(self, query: Query, tokenized: TokenizedName) -> Name:
        name = Name(query.word, query.key, tokenized, self._build_tokens(tokenized))
        if not name.is_uppercase:  # a query in capitals may be typed with caps lock
            name.acronyms = _find_acronyms(query.word)
        if _is_city_and_state(name):
            name.main_count -= 1
        return name

    def analyze_entry(self, candidate: Candidate) -> Name:
        entry_id = candidate.entry_id
        name = self._entries.get(entry_id)
        if name is not None:
            return name
        spelling, tokenized = self._vocabulary.get_spelling(entry_id), tokenize_name(candidate.key)
        name = Name(spelling, candidate.key, tokenized, self._build_tokens(tokenized))
        if not (name.is_uppercase and " " in spelling):
            name.acronyms = _find_acronyms(spelling)
        if len(name.tokens) > 1:
            if len(self._entries) >= _MAX_CACHE_ENTRIES:
                self._entries.clear()
            self._entries[entry_id] = name
        return name

    def _build_tokens(self, tokenized: TokenizedName) -> vec[Token]:
        tokens = vec[Token](capacity=len(tokenized.tokens))
        if len(tokenized.tokens) == 1:  # seldom recurs, so caching would cost more than it saves
            return append(tokens, self._create_token(tokenized.tokens[0]))
        if len(self._tokens) >= _MAX_CACHE_ENTRIES:
            self._tokens.clear()
        for text in tokenized.tokens:
            token = self._tokens.get(text)
            if token is None:
                token = self._tokens[text] = self._create_token(text)
            tokens = append(tokens, token)
        return tokens

    def _create_token(self, text: str) -> Token:
        token = Token(text, text in STOP_WORDS)
        entry_count, discriminating_count = self._index.get_word_counts(text)
        flags: i64 = self._auxiliary_lists.get_flags(text)
        idf = 1.0 - math.log(float(entry_count)) / self._log_size if entry_count > 1 else 1.0
        token.entry_count = entry_count
        token.idf = min(idf, _MAX_STOP_WORD_IDF) if token.is_stop_word else idf
        token.discriminativeness = float(discriminating_count) / (float(entry_count) + 0.5)
        token.is_english_word = flags & ENGLISH != 0
        token.is_proper_name = flags & NAME != 0
        return token


def _is_city_and_state(name: Name) -> bool:
    """Return whether `name` is like `Sydney NSW`, whose last token is a qualifier without a comma."""
    count: i64 = len(name.tokens)
    if not 1 < count <= _MAX_CITY_TOKEN_COUNT + 1 or name.main_count < count:
        return False
    code, city = name.tokens[count - 1].text, name.tokens[count - 2]
    is_state = any(acronym == code for acronym in name.acronyms) and REGION in VALUES_BY_SPELLING.get(
        code, {}
    )
    return is_state and (city.is_english_word or city.is_proper_name)


def _find_acronyms(spelling: str) -> vec[str]:
    if spelling.istitle() or spelling.islower():
        return vec[str]()
    acronyms: list[str] = _ACRONYM.findall(spelling)
    return vec[str]([acronym.lower() for acronym in acronyms])
