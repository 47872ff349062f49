"""Alignment of the tokens of two names, in any order."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from speller.kernels.pair_features import count_edits

MAX_TOKEN_COUNT: Final = 24  # of one name; alignment compares every pair of tokens

# Match types, from the weakest to the strongest.
UNMATCHED: Final = 0
INITIAL: Final = 1  # m, mara
STEM: Final = 2  # electric, electronics
ABBREVIATION: Final = 3  # intl, international
TYPO: Final = 4
JOINED: Final = 5  # airport, air port; ibm, international business machines
EXACT: Final = 6

_MIN_TYPO_LENGTH: Final = 4
_MIN_STEM_LENGTH: Final = 4
_MAX_ACRONYM_LENGTH: Final = 6
_MAX_JOINED_TOKEN_COUNT: Final = 8


@final
@mypyc_attr(acyclic=True)
class Token:
    """A normalized word or number of a name. The caller sets its statistics, which alignment ignores."""

    def __init__(self, text: str, is_stop_word: bool) -> None:
        self.text = text
        self.length: i64 = len(text)
        self.initial: i64 = ord(text[0])
        self.is_number = text.isdecimal()
        self.is_stop_word = is_stop_word
        character_mask: i64 = 0
        for index in range(i64(len(text))):
            character_mask |= i64(1) << (i64(ord(text[index])) & 31)
        self.character_mask = character_mask
        self.entry_count: i64 = 0  # number of entries that contain the token
        self.idf = 1.0  # from about 0 (in every entry) to 1 (in at most one)
        self.discriminativeness = 0.0  # fraction of those entries that differ from another in it alone
        self.is_english_word = False
        self.is_proper_name = False


@final
@mypyc_attr(acyclic=True)
class Alignment:
    """The match type of each token on both sides, and whether the matched tokens differ in order."""

    def __init__(self, left_matches: vec[i64], right_matches: vec[i64], is_reordered: bool) -> None:
        self.left_matches = left_matches
        self.right_matches = right_matches
        self.is_reordered = is_reordered


def align_tokens(left: vec[Token], right: vec[Token]) -> Alignment:
    """Match tokens greedily, strongest match type first. A token can have several matches of one type."""
    left_matches, right_matches = vec[i64]([UNMATCHED] * len(left)), vec[i64]([UNMATCHED] * len(right))
    partners = vec[i64]([-1] * len(left))
    for left_index in range(len(left)):
        token = left[left_index]
        for right_index in range(len(right)):
            other = right[right_index]
            if token.character_mask == other.character_mask and token.text == other.text:
                left_matches[left_index] = right_matches[right_index] = EXACT
                partners[left_index] = right_index
    similar_pairs = vec[i64]()  # triples of a match type, a left index and a right index
    for left_index in range(len(left)):
        if left_matches[left_index] == UNMATCHED:
            for right_index in range(len(right)):
                if right_matches[right_index] == UNMATCHED:
                    match_type = classify_token_pair(left[left_index], right[right_index])
                    if match_type != UNMATCHED:
                        similar_pairs = append(similar_pairs, match_type)
                        similar_pairs = append(append(similar_pairs, left_index), right_index)
    for match_type in range(i64(TYPO), UNMATCHED, -1):
        for offset in range(i64(0), len(similar_pairs), 3):
            left_index, right_index = similar_pairs[offset + 1], similar_pairs[offset + 2]
            is_available = left_matches[left_index] <= match_type and right_matches[right_index] <= match_type
            if is_available and similar_pairs[offset] == match_type:
                left_matches[left_index] = right_matches[right_index] = match_type
                partners[left_index] = right_index
    _match_joined_tokens(left, right, left_matches, right_matches)
    _match_joined_tokens(right, left, right_matches, left_matches)
    return Alignment(left_matches, right_matches, _has_inversion(partners))


def classify_token_pair(first: Token, second: Token) -> i64:
    """Return the match type of two unequal tokens. A number matches only itself."""
    if first.is_number or second.is_number:
        return UNMATCHED
    shorter, longer = first, second
    if first.length > second.length:
        shorter, longer = second, first
    if _is_typo(shorter, longer):
        return TYPO
    if first.initial != second.initial:
        return UNMATCHED
    if shorter.length == 1:
        return INITIAL
    if is_subsequence(shorter.text, longer.text):
        return ABBREVIATION
    has_stem = shorter.length >= _MIN_STEM_LENGTH and longer.text.startswith(shorter.text[:_MIN_STEM_LENGTH])
    return STEM if has_stem else UNMATCHED


def _is_typo(shorter: Token, longer: Token) -> bool:
    """Allow one edit for about four characters, and a second edit from a total length of 12."""
    max_edits = (longer.length + 2) >> 2
    if longer.length == 6 and shorter.length < 6:
        max_edits = 1
    if longer.length < _MIN_TYPO_LENGTH or longer.length - shorter.length > max_edits:
        return False
    missing_characters = longer.character_mask & ~shorter.character_mask  # each needs an edit of its own
    for _ in range(max_edits):
        missing_characters &= missing_characters - 1
    return missing_characters == 0 and count_edits(shorter.text, longer.text) <= max_edits


def is_subsequence(shorter: str, longer: str) -> bool:
    matched_count: i64 = 0
    for index in range(i64(len(longer))):
        if ord(longer[index]) == ord(shorter[matched_count]):
            matched_count += 1
            if matched_count == len(shorter):
                return True
    return False


def _has_inversion(partners: vec[i64]) -> bool:
    previous: i64 = 0
    for partner in partners:
        if partner >= 0:
            if partner < previous:
                return True
            previous = partner
    return False


def _match_joined_tokens(
    tokens: vec[Token], parts: vec[Token], matches: vec[i64], part_matches: vec[i64]
) -> None:
    """Mark each of `tokens` that is the concatenation or the acronym of consecutive `parts`."""
    available_mask: i64 = 0
    for index in range(len(parts)):
        if part_matches[index] < JOINED:
            available_mask |= i64(1) << index
    if available_mask & available_mask - 1 == 0:  # fewer than two parts are available
        return
    for index in range(len(tokens)):
        token = tokens[index]
        if matches[index] >= JOINED or token.is_number or token.length == 1:
            continue
        for start in range(len(parts) - 1):
            if available_mask >> start & 1 and token.initial == parts[start].initial:
                for part_index in range(start, _find_joined_end(token, parts, start)):
                    matches[index] = JOINED
                    if part_matches[part_index] < JOINED:
                        part_matches[part_index] = JOINED


def _find_joined_end(token: Token, parts: vec[Token], start: i64) -> i64:
    """Return the end of the run of `parts` from `start` that `token` stands for, or `start` if none."""
    if _MAX_ACRONYM_LENGTH < token.length < parts[start].length + parts[start + 1].length:
        return start
    # The number of characters of `token` that each reading has consumed, or -1 after a mismatch.
    concatenated: i64 = 0
    all_initials: i64 = 0
    content_initials: i64 = 0
    for index in range(start, len(parts)):
        part = parts[index]
        concatenated = _consume_prefix(token, concatenated, part.text, part.length)
        all_initials = _consume_prefix(token, all_initials, part.text, 1)
        if not part.is_stop_word:
            content_initials = _consume_prefix(token, content_initials, part.text, 1)
        if index > start and token.length in (concatenated, all_initials, content_initials):
            return index + 1
        if index + 1 - start == _MAX_JOINED_TOKEN_COUNT:
            break
    return start


def _consume_prefix(token: Token, offset: i64, text: str, length: i64) -> i64:
    """Return `offset + length` if `text[:length]` occurs in `token` at `offset`, and otherwise -1."""
    if offset < 0 or offset + length > token.length:
        return -1
    for index in range(length):
        if ord(token.text[offset + index]) != ord(text[index]):
            return -1
    return offset + length
