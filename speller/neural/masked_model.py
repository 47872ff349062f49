"""A masked language model, which scores given candidates for the words of a passage."""

import os
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import count, pairwise
from typing import NamedTuple

import numpy as np
from ctranslate2 import Encoder
from safetensors import SafetensorError
from tokenizers import Tokenizer

from speller.errors import SpellerError
from speller.neural.checkpoint import fetch_checkpoint
from speller.neural.conversion import ENCODER_FILE_NAMES, Tensor, convert_checkpoint
from speller.neural.mask_packing import Mask, MaskedSequence, pack_masks
from speller.storage.buffer_cache import load_buffers
from speller.storage.fingerprint import compute_installed_file_key

_MAX_CANDIDATE_TOKENS = 4  # further tokens of a candidate are not scored
_ENCODER_BATCH_TOKENS = 256  # a larger batch is slower, since its buffers are mapped anew each time
_HEAD_BATCH_SIZE = 128
_MAX_CACHED_TEXTS = 50_000
_MAX_THREADS = 8


class Slot(NamedTuple):
    """The `candidates` for the characters from `start` to `end` of a passage. Slots may overlap."""

    start: int
    end: int
    candidates: Sequence[str]


class Passage(NamedTuple):
    text: str
    slots: Sequence[Slot]


class CandidateScore(NamedTuple):
    """The log probability of a candidate in its context."""

    log_probability: float
    first_token_log_probability: float
    token_count: int


type _Prediction = tuple[Mask, int]  # a mask, and the id of the token to score there
type _Target = tuple[int, int]  # the same, with the mask as a row of the hidden states


class MaskedModel:
    def __init__(self, name: str) -> None:
        self.on_progress: Callable[[int], None] | None = None
        checkpoint = fetch_checkpoint(name)
        try:
            self._load_tokenizer(str(checkpoint.tokenizer_path))
            file_keys = map(compute_installed_file_key, (checkpoint.weights_path, checkpoint.tokenizer_path))
            self.identity = b"%s %s %r" % (*file_keys, checkpoint.config)
            buffers = load_buffers([b"masked model", self.identity], lambda: convert_checkpoint(checkpoint))
            self._encoder = Encoder(
                name,
                files={file_name: buffers.pop(file_name).read_all() for file_name in ENCODER_FILE_NAMES},
                intra_threads=min(os.process_cpu_count() or 1, _MAX_THREADS),
            )
            head = {key: np.frombuffer(buffer.read_all(), np.float32) for key, buffer in buffers.items()}
            self._dense_bias, self._decoder_bias = head["dense_bias"], head["decoder_bias"]
            self._dense_weight = head["dense_weight"].reshape(len(self._dense_bias), -1)
            self._decoder_weight = head["decoder_weight"].reshape(len(self._decoder_bias), -1)
        except KeyError as error:
            raise SpellerError(
                f"model {name}: not a complete masked language model: it lacks {error}"
            ) from None
        except (SafetensorError, OSError, RuntimeError, TypeError, ValueError) as error:
            raise SpellerError(f"model {name}: cannot be read: {error}") from None
        if self._tokenizer.get_vocab_size() > len(self._decoder_bias):
            raise SpellerError(f"model {name}: tokenizer.json has more tokens than the model has outputs")

    def score_candidates(self, passages: Sequence[Passage]) -> list[list[CandidateScore]]:
        """Return a score for each candidate of each slot of `passages`. Passages are independent."""
        slots: list[list[list[_Target]]] = []  # by slot, candidate and token
        sequences: list[MaskedSequence] = []
        row_counter = count()
        for passage in passages:
            token_ids, predictions = self._tokenize_passage(passage)
            masks = {mask for slot in predictions for tokens in slot for mask, _ in tokens}
            packed = pack_masks(token_ids, masks, self._mask_id)
            rows = {mask: next(row_counter) for sequence in packed for mask in sequence.mask_indexes}
            sequences += packed
            for slot in predictions:
                slots.append([[(rows[mask], token_id) for mask, token_id in tokens] for tokens in slot])
        targets = sorted({*tokens for slot in slots for tokens in slot})
        scores = self._predict_tokens(self._encode_sequences(sequences), targets) if targets else {}
        return [[_sum_token_scores([scores[token] for token in tokens]) for tokens in slot] for slot in slots]

    def is_one_token(self, word: str) -> bool:
        """Return whether `word` is one token after a space. All such candidates share one mask."""
        return len(self._encode_text(" " + word)) == 1

    def report_progress(self, character_count: int) -> None:
        """Notify `on_progress` that `character_count` more characters have been checked."""
        if self.on_progress is not None:
            self.on_progress(character_count)

    def _load_tokenizer(self, path: str) -> None:
        self._tokenizer = Tokenizer.from_file(path).compile()
        self._start_id, self._end_id = self._tokenizer.encode("", padding=None).ids
        special_ids = {token.content: token_id for token_id, token in self._tokenizer.added_tokens.items()}
        self._encode_text = lru_cache(_MAX_CACHED_TEXTS)(self._encode_new_text)
        self._mask_id = special_ids["<mask>" if "<mask>" in special_ids else "[MASK]"]

    def _encode_new_text(self, text: str) -> list[int]:
        """Return the token ids of `text`, with straight apostrophes and a literal `<mask>` as plain text."""
        text = text.replace("’", "'").encode(errors="replace").decode()
        return self._tokenizer.encode(
            text, add_special_tokens=False, encode_special_tokens=True, padding=None, truncation=None
        ).ids

    def _tokenize_passage(self, passage: Passage) -> tuple[list[int], list[list[list[_Prediction]]]]:
        """Return the token ids of `passage`, and the predictions for each candidate of each slot."""
        text = passage.text
        # A space belongs to the token after it.
        ranges = [(start - text.endswith(" ", 0, start), end) for start, end, _ in passage.slots]
        token_ids, token_indexes = list[int](), {0: 0}
        for start, end in pairwise(sorted({0, len(text)}.union(*ranges))):
            token_ids += self._encode_text(text[start:end])
            token_indexes[end] = len(token_ids)
        return token_ids, [
            [
                self._create_predictions(
                    token_indexes[start], token_indexes[end], text[start : slot.start] + candidate
                )
                for candidate in slot.candidates
            ]
            for (start, end), slot in zip(ranges, passage.slots, strict=True)
        ]

    def _create_predictions(self, start: int, end: int, candidate: str) -> list[_Prediction]:
        """Return a prediction for each token of `candidate`, with that token and the later ones masked."""
        token_ids = tuple(self._encode_text(candidate)[:_MAX_CANDIDATE_TOKENS])
        return [
            (Mask(start, end, token_ids[:index], len(token_ids) - index), token_id)
            for index, token_id in enumerate(token_ids)
        ]

    def _encode_sequences(self, sequences: list[MaskedSequence]) -> Tensor:
        """Return the encoder's hidden state at each mask of `sequences`, in order."""
        states: dict[int, Tensor] = {}
        pending = sorted(range(len(sequences)), key=lambda index: len(sequences[index].token_ids))
        while pending:  # a batch of similar lengths needs little padding
            batch_size = _ENCODER_BATCH_TOKENS // (len(sequences[pending[-1]].token_ids) + 2) + 1
            pending, batch = pending[:-batch_size], pending[-batch_size:]
            output = self._encoder.forward_batch(
                [[self._start_id, *sequences[index].token_ids, self._end_id] for index in batch]
            )
            for index, rows in zip(batch, np.asarray(output.last_hidden_state)[:, 1:], strict=True):
                states[index] = rows[list(sequences[index].mask_indexes.values())]
        return np.concatenate([states[index] for index in sorted(states)])

    def _predict_tokens(self, states: Tensor, targets: list[_Target]) -> dict[_Target, float]:
        """Return the log probability of each of `targets`, given the hidden `states`."""
        layer = states @ self._dense_weight.T + self._dense_bias
        layer *= 0.5 + 0.5 * np.tanh(0.7978846 * (layer + 0.044715 * layer**3))  # GELU
        layer -= layer.mean(axis=1, keepdims=True)
        layer /= layer.std(axis=1, keepdims=True) + 1e-6
        rows, token_ids = np.array(targets).T
        logits = (layer[rows] * self._decoder_weight[token_ids]).sum(axis=1) + self._decoder_bias[token_ids]
        batches = np.array_split(layer, len(layer) // _HEAD_BATCH_SIZE + 1)
        log_totals = np.concatenate(list(map(self._compute_log_totals, batches)))
        return dict(zip(targets, (logits - log_totals[rows]).tolist(), strict=True))

    def _compute_log_totals(self, layer: Tensor) -> Tensor:
        """Return the log of the softmax's denominator for each row of `layer`."""
        logits = layer @ self._decoder_weight.T
        logits += self._decoder_bias
        maxima = logits.max(axis=1)
        logits -= maxima[:, None]
        return np.asarray(maxima + np.log(np.exp(logits, out=logits).sum(axis=1)))


def _sum_token_scores(log_probabilities: list[float]) -> CandidateScore:
    return CandidateScore(sum(log_probabilities), sum(log_probabilities[:1]), len(log_probabilities))
