"""Recognizes a misspelling that a text discusses, as opposed to one that it commits."""

import re
from typing import Final

_GAP: Final = r"[\s\"'“”‘’`*_(),]*+"
_ARROW: Final = r"\W? ?(?:[-=]{1,2}>|[→⇒⟶])"
_TOPIC_WORDS: Final = ("typo", "spel", "word", "writ", "wrong", "mistyp", "incorrect")
_TOPIC_BEFORE: Final = (
    r"\b(?:typos?\b|mis-?spel|mistyp)[^.!?]*$"
    r"|\b(?:spell(?:ing|ed|s)?(?: of| it| as| it as)?|spelt|the word|written as"
    r"|(?:wrongly|incorrectly) (?:written|named|called)(?: as)?)\W*$"
)
_TOPIC_AFTER: Final = (
    rf"{_GAP}(?:(?:is|was|are|were) (?:\w+ ){{0,3}}?)?(?:typos?\b|mis-?spel|(?:wrong|incorrect)\w* spel"
    r"|spel(?:led|t) (?:wrong|incorrect)|spelling (?:mistake|error))"
)
# The words that may stand between a misspelling and its correction, in either order.
_CONTRAST: Final = (
    rf"{_GAP}(?:instead of|rather than|(?:and |but )?(?:not|never)|vs\.?|versus|[-=]{{1,2}}>|<-|[→/]"
    r"|(?:should|must|will) (?:be|read|become)|becomes?|means?|now|formerly|previously"
    rf"|(?:(?:is|was|are|were|has been) )?(?:now )?(?:renamed|changed|corrected|fixed|replaced) \w+){_GAP}"
)
_CONNECTIVE: Final = rf"{_GAP}(?:to|into|with|by|for|as|or|and|from|was|is|:|-){_GAP}"
_EDIT_VERB: Final = r"\b(?:renam|chang|correct|fix|replac|substitut|rewr|spel|turn|convert|map)[^.!?]*$"
_MIN_DISTINCTIVE_LENGTH: Final = 5  # a shorter correction, such as `the`, is often nearby by chance


def is_mentioned(before: str, after: str, correction: str) -> bool:
    """Return whether a line is about its word between `before` and `after`."""
    before, after, correction = before.lower(), after.lower(), correction.lower()
    line = before + after
    if (">" in after or not after.isascii()) and re.match(_ARROW, after):
        return True
    for topic_word in _TOPIC_WORDS:
        if topic_word in line and (re.search(_TOPIC_BEFORE, before) or re.match(_TOPIC_AFTER, after)):
            return True
    return bool(correction) and correction in line and _is_contrasted(before, after, correction)


def _is_contrasted(before: str, after: str, correction: str) -> bool:
    """Return whether the line sets the word against its `correction`, as in `from recieve to receive`."""
    links = []
    link, separator, rest = after.partition(correction)
    if separator and not rest[:1].isalpha():
        links.append(link)
    rest, separator, link = before.rpartition(correction)
    if separator and not rest[-1:].isalpha():
        links.append(link)
    allows_connective = len(correction) >= _MIN_DISTINCTIVE_LENGTH or re.search(_EDIT_VERB, before)
    return any(
        re.fullmatch(_CONTRAST, link) or (allows_connective and re.fullmatch(_CONNECTIVE, link))
        for link in links
    )
