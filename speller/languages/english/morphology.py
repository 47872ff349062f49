"""English inflection and derivation: adding a suffix to a stem, and finding the stems of a word."""

from collections.abc import Callable
from typing import Final

_VOWELS: Final = "aeiou"
_PREFIXES: Final = tuple(
    sorted(
        "anti auto bi bio co counter cyber de dis eco geo hyper inter intra macro mega meta micro mid mini "
        "mis mono multi nano neo non out over poly post pre pro pseudo re semi sub super trans tri ultra "
        "un under".split(),
        key=len,
        reverse=True,
    )
)
# Not -ed, -ing or -ly: the lists hold those forms, so one that they lack is a typo, such as `truely`.
_DERIVATIONAL_SUFFIXES: Final = tuple(
    sorted(
        "ability able ation dom er ers esque ful hood ify isation ise ised ish ising ism ist ists ity "
        "ization ize ized izing less like ness ship wide wise 'd 'll 're 've".split(),
        key=len,
        reverse=True,
    )
)
_INFLECTIONAL_SUFFIXES: Final = ("ing", "est", "eth", "es", "ed", "ly", "s")
_MIN_STEM_LENGTH: Final = 3


def is_derived(word: str, is_known: Callable[[str], bool]) -> bool:
    """Return whether `word` is a known word with a derivational prefix, suffix or both."""
    stems = list_stems(word, _DERIVATIONAL_SUFFIXES)
    if word.startswith(_PREFIXES):
        root = word.removeprefix(next(prefix for prefix in _PREFIXES if word.startswith(prefix)))
        if len(root) > _MIN_STEM_LENGTH:
            stems += [root, *list_stems(root, _DERIVATIONAL_SUFFIXES)]
    return any(is_known(stem) for stem in stems)


def is_inflected(word: str, is_known: Callable[[str], bool]) -> bool:
    """Return whether `word` is a regular inflection of a known word."""
    return any(is_known(stem) for stem in list_stems(word, _INFLECTIONAL_SUFFIXES))


def list_stems(word: str, suffixes: tuple[str, ...]) -> list[str]:
    """Return the stems that give `word` with the first of `suffixes` that fits, by the spelling rules."""
    if word.endswith(suffixes):
        for suffix in suffixes:
            if word.endswith(suffix) and len(word) - len(suffix) >= _MIN_STEM_LENGTH:
                return _restore_stems(word.removesuffix(suffix), suffix[0] in "aei")
    return []


def add_suffix(stem: str, suffix: str) -> str:
    """Return the regular spelling of `stem` with `suffix`: `stopped`, `making`, `tidied`, `wishes`."""
    if _ends_with_consonant_y(stem) and not suffix.startswith("i"):
        return stem[:-1] + ("ies" if suffix == "s" else "i" + suffix)
    if suffix == "s":
        return stem + ("es" if stem.endswith(("s", "x", "z", "ch", "sh")) else "s")
    if suffix[0] not in _VOWELS:
        return stem + suffix
    return (stem + stem[-1] if _doubles_final_consonant(stem) else stem.removesuffix("e")) + suffix


def _restore_stems(base: str, is_before_vowel: bool) -> list[str]:
    """Return the stems that are spelled `base` before a suffix."""
    would_change = is_before_vowel and (base.endswith("e") or _doubles_final_consonant(base))
    stems = [] if would_change or _ends_with_consonant_y(base) else [base]
    if is_before_vowel:
        stems.append(base + "e")
        if base[-1] == base[-2] and _doubles_final_consonant(base[:-1]):
            stems.append(base[:-1])
    if base.endswith("i"):
        stems.append(base[:-1] + "y")
    return stems


def _ends_with_consonant_y(stem: str) -> bool:
    return len(stem) > 1 and stem[-1] == "y" and stem[-2] not in _VOWELS


def _doubles_final_consonant(stem: str) -> bool:
    """Return whether `stem` is one syllable that ends in a short vowel and a consonant, as `stop` does."""
    if len(stem) < 2 or stem[-1] in "aeiouwxy" or stem[-2] not in _VOWELS:
        return False
    return not any(letter in _VOWELS for letter in stem[:-2])
