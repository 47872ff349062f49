"""Pairs of British and American spelling variants.

SCOWL lists the words of each dialect, but does not pair them. Substitution rules generate candidate variants
of a word, and the other dialect's list confirms one.
"""

import re
from collections.abc import Iterable, Iterator, Mapping

from dictionaries.rebuild import scowl
from dictionaries.rebuild.misspellings import UNSEEN_WORD_COUNT

# Each item is british:american.
SPELLING_PATTERNS = (
    "is:iz ys:yz our:or ae:e oe:e ll:l l:ll re:er red:ered ring:ering enc:ens ogue:og ogu:og mme:m oul:ol "
    "ph:f ough:ow aught:aft que:ck qu:ck que:k sce:ske tis:tic eab:ab eing:ing gement:gment pp:p tt:t "
    "mm:m ette:et xion:ction aul:al"
)
IRREGULAR_STEMS = (
    "adze:adz aero:air align:aline anack:anac arse:ass artef:artif axe:ax behov:behoov cos:coz cyph:ciph "
    "doughnut:donut ellery:elry enclos:inclos eyrie:aerie flaut:flut furore:furor gaol:jail gaug:gag "
    "grey:gray groyne:groin ialit:ialt inium:inum kerb:curb liquori:licori lusc:lusk maths:math mous:mus "
    "mum:mom nought:naught pedlar:peddler pyj:paj roubl:rubl syrup:sirup titb:tidb tyre:tire uvra:uvera "
    "wagg:wag whiskies:whiskeys whisky:whiskey ycerine:ycerin"
)
_RULES = [item.partition(":")[::2] for item in f"{SPELLING_PATTERNS} {IRREGULAR_STEMS}".split()]
SUBSTITUTIONS = {"british": _RULES, "american": [(american, british) for british, american in _RULES]}
OTHER_DIALECT = {"british": "american", "american": "british"}
MAX_SUBSTITUTIONS = 3  # `manoeuvrable` needs all three


def find_variant_pairs(lists: Mapping[str, set[str]]) -> set[tuple[str, str]]:
    """Return (British, American) pairs among `lists`. One word of a pair may belong to both dialects."""
    american_pairs = _map_variants("american", lists).items()
    return {*_map_variants("british", lists).items(), *((british, word) for word, british in american_pairs)}


def find_missing_variants(dialect: str, lists: Mapping[str, set[str]]) -> set[str]:
    """Return the spellings that `dialect` needs to cover the unpaired words of the other dialect."""
    other_dialect = OTHER_DIALECT[dialect]
    unpaired_words = lists[other_dialect] - _map_variants(other_dialect, lists).keys()
    candidates = scowl.read_words(category=dialect) - lists[other_dialect]
    return {variant for word in unpaired_words if (variant := _find_variant(word, other_dialect, candidates))}


def _map_variants(dialect: str, lists: Mapping[str, set[str]]) -> dict[str, str]:
    """Map each word of `dialect` to its variant in the other dialect, if it has one."""
    other_words = lists[OTHER_DIALECT[dialect]]
    common_words = set(filter(str.islower, lists["common"]))  # similar proper names are not variants
    return {
        word: variant
        for word in lists[dialect]
        if (
            variant := _find_variant(word, dialect, other_words) or _find_variant(word, dialect, common_words)
        )
    }


def _find_variant(word: str, dialect: str, candidates: set[str]) -> str | None:
    spellings = [word.lower()]
    for _ in range(MAX_SUBSTITUTIONS):
        spellings = [result for spelling in spellings for result in _apply_substitutions(spelling, dialect)]
        for spelling in spellings:
            variant = spelling.capitalize() if word[0].isupper() else spelling
            # A final `ae` is a Latin plural in both dialects.
            if variant in candidates and variant.endswith("ae") == word.endswith("ae"):
                return variant
    return None


def _apply_substitutions(word: str, dialect: str) -> Iterator[str]:
    """Yield each spelling that is one substitution away from `word`."""
    for substring, replacement in SUBSTITUTIONS[dialect]:
        if substring in word:
            for match in re.finditer(substring, word):
                yield word[: match.start()] + replacement + word[match.end() :]


def merge_variant_counts(
    counts: Mapping[str, float], pairs: Iterable[tuple[str, str]], general_counts: Mapping[str, float]
) -> dict[str, float]:
    """Return `counts` without a bias in dialect: each of `pairs` shares its sum as in `general_counts`."""
    pooled_counts = dict(counts)
    for pair in sorted(pairs):
        if total := sum(counts.get(word, 0) for word in pair):
            weights = {word: general_counts.get(word, UNSEEN_WORD_COUNT) for word in pair}
            pooled_counts |= {
                word: total * weight / sum(weights.values()) for word, weight in weights.items()
            }
    return pooled_counts
