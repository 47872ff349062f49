"""Terms of science, medicine, law and software."""

from collections.abc import Mapping

from dictionaries.rebuild import cspell, ontologies, wordnet
from dictionaries.rebuild.misspellings import find_confusable_words

SOFTWARE_DICTIONARIES = (
    "aws cpp css data-science docker dotnet fullstack git golang html java k8s latex node php python r "
    "ruby rust shell software-terms sql typescript"
).split()


def collect_technical_terms(entries: set[str], counts: Mapping[str, float]) -> set[str]:
    """Return the terms. An ontology's word is omitted if it may be a typo of a frequent one of `entries`."""
    general_words = set(filter(str.islower, cspell.read_english_words() | wordnet.read_words()))
    scientific_words = ontologies.read_words()
    software_words = {*cspell.read_words(name) for name in SOFTWARE_DICTIONARIES}
    return (
        general_words
        | (scientific_words - find_confusable_words(scientific_words, entries, counts))
        # A camel-case identifier is not written as one lowercase word.
        | {word for word in software_words if word.isupper() or word[1:].islower()}
    )
