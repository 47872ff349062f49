"""Loads the character 4-gram model that measures how much a string looks like an English word."""

from functools import cache
from string import ascii_lowercase

from speller.kernels.ngram_models import CharacterNgramModel
from speller.languages.character_model import build_surprisal_table
from speller.languages.english.data_files import load_tables, read_lowercase_words

_FILE_NAMES = ("common.txt", "unlisted/rare.txt", "unlisted/terms.txt")


@cache
def load_character_model() -> CharacterNgramModel:
    def build_buffers() -> dict[str, bytes]:
        words = [*read_lowercase_words(file_name) for file_name in _FILE_NAMES]
        # Counted as two symbols each, the few accented letters do not make any accented string look English.
        byte_strings = [word.encode().decode("latin-1") for word in words]
        return {"surprisals": build_surprisal_table(ascii_lowercase, byte_strings)}

    return CharacterNgramModel(
        ascii_lowercase, load_tables("character 4-grams", _FILE_NAMES, build_buffers)["surprisals"]
    )
