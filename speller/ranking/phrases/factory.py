"""Assembles the phrase ranker."""

from speller.languages.english.auxiliary_lists import load_auxiliary_lists
from speller.languages.english.character_model import load_character_model
from speller.models.loader import Weights, load_weights
from speller.ranking.phrases.decoder import TRANSITION_FEATURES, Decoder
from speller.ranking.phrases.lattice import LatticeBuilder
from speller.ranking.phrases.lexicon import Lexicon
from speller.ranking.phrases.ranker import PhraseRanker
from speller.ranking.ranker import Ranker


def create_phrase_ranker(word_ranker: Ranker, weights: Weights | None = None) -> PhraseRanker:
    """By default, a general dictionary and a user's own corpus or list each get weights of their own."""
    vocabulary = word_ranker.vocabulary
    is_general = vocabulary.covers_language and vocabulary.corpus is None
    weights = weights or load_weights("phrases" if is_general else "corpus_phrases")
    lexicon = Lexicon(vocabulary, load_auxiliary_lists(), load_character_model())
    transition_weights = [weights.tables["transition"][name] for name in TRANSITION_FEATURES]
    decoder = Decoder(lexicon, weights.get_network("edge"), transition_weights)
    return PhraseRanker(
        lexicon, LatticeBuilder(lexicon, word_ranker), decoder, weights.get_network("no_match")
    )
