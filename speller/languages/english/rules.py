"""The `Language` of the bundled English lists, and of any list that is declared to be English."""

from speller.kernels.ngram_models import BigramModel
from speller.languages.english.bigram_model import load_bigram_model
from speller.languages.english.word_variants import load_dialect_variants, load_irregular_forms
from speller.languages.language import DictionaryKind, Language


class English(Language):
    name = "english"
    kind = DictionaryKind.ENGLISH
    is_english = True
    min_confidence = 0.2  # some English word was intended, so even an uncertain answer is useful
    model_name = "english"
    max_possessive_stem_count = 1_000_000  # per billion: function words, so that `the's` is unknown
    prefilter_prior_weight = 45
    max_scanned_entries = 40_000

    @property
    def bigram_model(self) -> BigramModel:
        return load_bigram_model()

    def find_dialect_variant(self, word: str) -> str | None:
        variants = load_dialect_variants()
        return variants.get_value(word) or variants.get_value(word.lower())

    def get_elision(self, word: str) -> str:
        return ""

    def get_irregular_forms(self, key: str) -> list[str]:
        forms = load_irregular_forms().get_value(key)
        return forms.split("\t") if forms else []
