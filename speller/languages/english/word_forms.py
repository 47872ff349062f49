"""Words that differ in grammar, dialect or style. A language model would swap them, but neither is a typo."""

from functools import cache, lru_cache

from speller.languages.english.morphology import list_stems
from speller.languages.english.word_variants import load_dialect_variants

_MAX_CACHED_WORDS = 50_000
# The minimum stem length of each suffix. `then` is not a form of `the`, nor `your` of `you`.
_MIN_STEM_LENGTHS = frozendict(
    dict.fromkeys(("'s", "'d", "'ll", "'ve", "n't"), 2)
    | dict.fromkeys(("s", "es", "d", "ed", "en", "ing", "ly", "er", "st", "est"), 3)
    | dict.fromkeys(("n", "r"), 4)
)
_ALTERNATIONS = (("men", "man"), ("ses", "sis"), ("z", "s"))  # women, analyses, realize
# Groups of words, separated by commas.
_IRREGULAR_FORMS = (
    "be am is are was were been being isn't aren't wasn't weren't, have has had haven't hasn't hadn't, "
    "do does did done doing don't doesn't didn't, go goes gone going, arise arose, awake awoke, "
    "bear bore born borne, become became, begin began begun, bend bent, bind bound, bite bit, bleed bled, "
    "blow blew, break broke, breed bred, bring brought, build built, burn burnt, buy bought, catch caught, "
    "choose chose, cling clung, come came, creep crept, deal dealt, die dying, dig dug, draw drew, "
    "dream dreamt, drink drank drunk, drive drove, dwell dwelt, eat ate, fall fell, feed fed, feel felt, "
    "fight fought, find found, flee fled, fling flung, fly flew flown, forbid forbade, forget forgot, "
    "forgive forgave, freeze froze, get got, give gave, grind ground, grow grew, hang hung, hide hid, "
    "hold held, keep kept, kneel knelt, know knew, lie lay lain laid lying, lead led, lean leant, "
    "leap leapt, learn learnt, leave left, lend lent, light lit, lose lost, make made, mean meant, meet met, "
    "mislead misled, overcome overcame, pay paid, rebuild rebuilt, rewrite rewrote, ride rode, "
    "ring rang rung, rise rose, run ran, say said, see saw, seek sought, sell sold, send sent, shake shook, "
    "shine shone, shoot shot, shrink shrank shrunk, sing sang sung, sink sank sunk, sit sat, sleep slept, "
    "slide slid, smell smelt, speak spoke, speed sped, spell spelt, spend spent, spill spilt, spin spun, "
    "spit spat, spoil spoilt, spring sprang sprung, stand stood, steal stole, stick stuck, sting stung, "
    "strike struck, string strung, strive strove, swear swore sworn, sweep swept, swim swam swum, "
    "swing swung, take took, teach taught, tear tore torn, tell told, think thought, throw threw, "
    "understand understood, undertake undertook, wake woke, wear wore worn, weave wove, weep wept, win won, "
    "withdraw withdrew, write wrote written, foot feet, tooth teeth, goose geese, mouse mice, life lives, "
    "wife wives, knife knives, half halves, leaf leaves, shelf shelves, wolf wolves, this these that those, "
    "index indices, matrix matrices, vertex vertices, criterion criteria, phenomenon phenomena, datum data"
)
_INTERCHANGEABLE_WORDS = (
    "a an the, he she we, him her his, me my, in on at, into onto unto, can could would should, "
    "can't cannot, who whom, that what, this his, no not nor, or nor, farther further, till until, "
    "round around, while whilst, among amongst, amid amidst, upon on, though although, o oh ah, "
    "mum mom, mummy mommy, disc disk, program programme, check cheque, tire tyre, curb kerb, story storey, "
    "draft draught, meter metre, practice practise, license licence, inquire enquire, inquiry enquiry, "
    "insure ensure, dependent dependant, analog analogue, dialog dialogue, adviser advisor, ass arse, "
    "yes yeah yep, you ye thou, the thy, blond blonde, whisky whiskey"
)
_COMPOUND_PREFIXES = frozenset(
    "a after all an any be down every for her him how in it my no on our out over some the them there "
    "through to un under up what when where who with your".split()
)
_COMPOUND_SUFFIXES = frozenset("body ever self selves thing where while".split())
_OPTIONALLY_OPEN_COMPOUNDS = frozenset(
    "anymore anytime awhile forever inline insofar into online onsite onto someday underway".split()
)


def are_forms_of_one_word(word: str, other: str) -> bool:
    """Return whether the lowercase `word` and `other` share a lemma. In doubt, it returns True."""
    if word.replace("'", "") == other.replace("'", ""):  # its and it's
        return False
    return not _list_lemmas(word).isdisjoint(_list_lemmas(other))


def may_be_split_word(first: str, second: str) -> bool:
    """Return whether `first` and `second` may be one word, as `be cause` is. `data set` is a style choice."""
    is_compound = first in _COMPOUND_PREFIXES or second in _COMPOUND_SUFFIXES
    return is_compound and first + second not in _OPTIONALLY_OPEN_COMPOUNDS


@lru_cache(_MAX_CACHED_WORDS)
def _list_lemmas(word: str) -> set[str]:
    """Return the possible stems of `word`, its other dialect's spelling, and the groups that they are in."""
    stems = {word, *(word.replace(old, new) for old, new in _ALTERNATIONS)}
    for suffix, min_length in _MIN_STEM_LENGTHS.items():
        if word.endswith(suffix) and len(word) - len(suffix) >= min_length:
            stems.update([word.removesuffix(suffix)], list_stems(word, (suffix,)))
    if word.endswith("ly"):  # simply
        stems.add(word[:-1] + "e")
    stems.add(load_dialect_variants().get_value(word) or word)
    return stems | {*_index_groups().get(stem, ()) for stem in stems}


@cache
def _index_groups() -> dict[str, list[str]]:
    groups_by_word: dict[str, list[str]] = {}
    for group in f"{_IRREGULAR_FORMS}, {_INTERCHANGEABLE_WORDS}".split(","):
        for word in group.split():
            groups_by_word.setdefault(word, []).append(group)
    return groups_by_word
