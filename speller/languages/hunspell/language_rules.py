"""Rules for capitals and apostrophes, by language. A language that follows the defaults needs no code."""

import re
from itertools import product

_MAX_SHARP_S_COUNT = 3


class LanguageRules:
    capitalizes_nouns = False
    has_elision = False  # as in `l'école`
    capitalized_function_words = frozenset({"I"})  # their capital is no sign that a name follows

    def to_lowercase(self, word: str) -> str:
        return word.lower()

    def to_uppercase(self, word: str) -> str:
        return word.upper()

    def capitalize(self, word: str) -> str:
        return self.to_uppercase(word[:1]) + word[1:]

    def list_unfolded_spellings(self, folded_word: str) -> list[str]:
        """Return the lowercase spellings that case folding turns into `folded_word`."""
        return [folded_word]

    def split_ending(self, word: str) -> tuple[str, str]:
        """Return the part of `word` to correct, and an ending after an apostrophe that a correction keeps."""
        return word, ""


class _GermanRules(LanguageRules):
    capitalizes_nouns = True
    capitalized_function_words = frozenset(
        "Der Die Das Den Dem Des Ein Eine Einen Einem Einer Eines Diese Dieser Dieses Jede Jeder Jedes "
        "Mein Meine Unser Unsere Ihr Ihre Kein Keine Alle Im Am Zum Zur Beim Vom Sie".split()
    )

    def capitalize(self, word: str) -> str:
        return word if word.startswith("ß") else super().capitalize(word)

    def list_unfolded_spellings(self, folded_word: str) -> list[str]:
        if "ss" not in folded_word:
            return [folded_word]
        first, *others = folded_word.split("ss", _MAX_SHARP_S_COUNT)
        return ["".join(parts) for parts in product([first], *(("ss" + part, "ß" + part) for part in others))]


class _GreekRules(LanguageRules):
    def list_unfolded_spellings(self, folded_word: str) -> list[str]:
        return [re.sub("σ$", "ς", folded_word)]


class _DutchRules(LanguageRules):
    def capitalize(self, word: str) -> str:
        return "IJ" + word[2:] if word.startswith("ij") else super().capitalize(word)


class _TurkishRules(LanguageRules):
    def to_lowercase(self, word: str) -> str:
        return word.replace("İ", "i").replace("I", "ı").lower()

    def to_uppercase(self, word: str) -> str:
        return word.replace("i", "İ").upper()

    def split_ending(self, word: str) -> tuple[str, str]:
        """A name takes any ending after an apostrophe, as in `Ankara'dan`."""
        match = re.fullmatch(r"(\w\w+)(['’]\w+)", word)
        return (match[1], match[2]) if match else (word, "")


class _ElisionRules(LanguageRules):
    has_elision = True


_RULES_BY_CODE: dict[str, type[LanguageRules]] = {
    "de": _GermanRules,
    "el": _GreekRules,
    "nl": _DutchRules,
    **dict.fromkeys(("az", "crh", "tr"), _TurkishRules),
    **dict.fromkeys(("ca", "fr", "it", "oc"), _ElisionRules),
}


def get_language_rules(language_code: str) -> LanguageRules:
    return _RULES_BY_CODE.get(language_code, LanguageRules)()
