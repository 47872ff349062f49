"""Generates the variants of a word that a character n-gram model finds most probable."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from speller.kernels.ngram_models import BOUNDARY_SYMBOL, FIRST_LETTER_SYMBOL, CharacterNgramModel
from speller.kernels.normalization import fold_key

_INSERTION: Final = 0
_DOUBLING: Final = 1
_SUBSTITUTION: Final = 2
_DELETION: Final = 3
_TRANSPOSITION: Final = 4
# Costs are in the model's steps of surprisal, and favor the more frequent kinds of typo.
_OPERATION_COSTS: Final = vec[i64]([20, 0, 45, 45, 15])
_ADDED_ACCENT_COST: Final = 10
_CHANGED_ACCENT_COST: Final = 30
_HISTORY_LENGTH: Final = 3
_NO_SYMBOL: Final = -1
_BEAM_WIDTH: Final = 8


@final
class EditGenerator:
    """Every method takes a lowercase word, and returns distinct other strings, most probable first."""

    def __init__(self, model: CharacterNgramModel) -> None:
        self._model = model
        self._letters_by_key: dict[str, str] = {}
        for letter in model.letters:
            key = fold_key(letter)
            self._letters_by_key[key] = self._letters_by_key.get(key, "") + letter

    def generate_edits(self, word: str, max_count: i64) -> list[str]:
        """Return at most `max_count` strings that are one edit from `word`."""
        search = _EditSearch(self._model, word, max_count)
        length: i64 = len(word)
        for index in range(length + 1):
            for symbol in range(i64(FIRST_LETTER_SYMBOL), self._model.symbol_count):
                search.score_edit(_INSERTION, index, index, symbol, _NO_SYMBOL)
                if index < length:
                    search.score_edit(_SUBSTITUTION, index, index + 1, symbol, _NO_SYMBOL)
            current, following = self._model.get_symbol(word, index), self._model.get_symbol(word, index + 1)
            if index < length:
                search.score_edit(_DOUBLING, index, index, current, _NO_SYMBOL)
                search.score_edit(_DELETION, index, index + 1, _NO_SYMBOL, _NO_SYMBOL)
            if index + 1 < length:
                search.score_edit(_TRANSPOSITION, index, index + 2, following, current)
        variants = dict.fromkeys([self._apply_edit(word, edit) for edit in search.best_edits])
        return [variant for variant in variants if variant != word]

    def generate_accent_variants(self, word: str) -> list[str]:
        """Return the best ways to change any number of the accents of `word`, by beam search."""
        beam = [(0, 0, "")]  # cost, the last three symbols, text
        for letter in word:
            extended: list[tuple[int, int, str]] = []
            change_cost = _ADDED_ACCENT_COST if letter.isascii() else _CHANGED_ACCENT_COST
            for variant in self._letters_by_key.get(fold_key(letter), letter):
                extended += self._extend_beam(beam, variant, 0 if variant == letter else change_cost)
            beam = sorted(extended)[:_BEAM_WIDTH] if len(extended) > _BEAM_WIDTH else extended
        return [text for _, _, text in sorted(self._extend_beam(beam, "", 0)) if text != word]

    def _extend_beam(
        self, beam: list[tuple[int, int, str]], letter: str, cost: int
    ) -> list[tuple[int, int, str]]:
        """Append `letter` to each hypothesis of `beam`. An empty `letter` is the end of the word."""
        size, symbol = self._model.symbol_count, self._model.get_symbol(letter, 0)
        extended: list[tuple[int, int, str]] = []
        for total, history, text in beam:
            ngram = i64(history) * size + symbol
            new_total = total + cost + int(self._model.table.read_u8(ngram))
            extended.append((new_total, int(ngram % (size * size * size)), text + letter))
        return extended

    def _apply_edit(self, word: str, edit: i64) -> str:
        operation, index, symbol = edit >> 24 & 0xFF, edit >> 8 & 0xFFFF, (edit & 0xFF) - 1
        if operation == _DOUBLING:
            return word[: index + 1] + word[index:]
        if operation == _DELETION:
            return word[:index] + word[index + 1 :]
        if operation == _TRANSPOSITION:
            return word[:index] + word[index + 1] + word[index] + word[index + 2 :]
        end = index + 1 if operation == _SUBSTITUTION else index
        return word[:index] + self._model.letters[symbol - FIRST_LETTER_SYMBOL] + word[end:]


@final
class _EditSearch:
    """Keeps the `max_count` cheapest edits of one word.

    An edit is packed into an integer that sorts by cost: its fields are cost, operation, index and symbol.
    """

    def __init__(self, model: CharacterNgramModel, word: str, max_count: i64) -> None:
        self.best_edits = vec[i64](capacity=max_count)
        self._model = model
        self._max_count = max_count
        # The word's symbols between boundary symbols, and the surprisal of the word up to each index.
        self._symbols = vec[i64]([BOUNDARY_SYMBOL] * _HISTORY_LENGTH)
        self._prefix_costs = vec[i64]([0])
        for index in range(i64(len(word)) + 1):
            self._symbols = append(self._symbols, model.get_symbol(word, index))
            symbols = self._symbols
            cost = self._read_cost(symbols[index], symbols[index + 1], symbols[index + 2], symbols[index + 3])
            self._prefix_costs = append(self._prefix_costs, self._prefix_costs[index] + cost)

    def score_edit(self, operation: i64, start: i64, end: i64, symbol: i64, next_symbol: i64) -> None:
        """Consider replacing `word[start:end]` with up to two symbols. Only nearby n-grams change."""
        symbols = self._symbols
        affected_end = end + _HISTORY_LENGTH
        if affected_end >= len(self._prefix_costs):
            affected_end = len(self._prefix_costs) - 1
        cost = _OPERATION_COSTS[operation] - self._prefix_costs[affected_end] + self._prefix_costs[start]
        first, second, third = symbols[start], symbols[start + 1], symbols[start + 2]
        for index in range(end - 2, affected_end):  # the two new symbols, and then the word's own
            new_symbol = next_symbol if index == end - 1 else symbol
            current = symbols[index + _HISTORY_LENGTH] if index >= end else new_symbol
            if current != _NO_SYMBOL:
                cost += self._read_cost(first, second, third, current)
                first, second, third = second, third, current
        self._insert_edit(cost * (1 << 32) + (operation << 24 | start << 8 | symbol + 1))

    def _read_cost(self, first: i64, second: i64, third: i64, fourth: i64) -> i64:
        size = self._model.symbol_count
        return self._model.table.read_u8(((first * size + second) * size + third) * size + fourth)

    def _insert_edit(self, edit: i64) -> None:
        if len(self.best_edits) < self._max_count:
            self.best_edits = append(self.best_edits, edit)
        elif self._max_count == 0 or edit > self.best_edits[self._max_count - 1]:
            return
        edits = self.best_edits
        index = len(edits) - 1
        while index > 0 and edits[index - 1] > edit:
            edits[index] = edits[index - 1]
            index -= 1
        edits[index] = edit
