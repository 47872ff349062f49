from random import Random

from speller.checking.word_statistics import WordStatistics, compute_count_level, deserialize_statistics
from tests.helpers.checking import check_document

WORDS = "the a of freind freinds libary zorbel zorbelplot zorbleplot `libary` `zorbel_count`".split()


def test_count_levels_are_logarithmic_and_limited():
    counts = [0, 1, 2, 3, 4, 5, 8, 9, 64, 10**6]
    assert [compute_count_level(count) for count in counts] == [0, 1, 2, 3, 3, 4, 4, 5, 7, 7]


def test_statistics_survive_serialization_and_removal_undoes_addition(english):
    statistics = english.checker().tokenize_text("Freind's freind `zorbel_count`", "markdown").statistics
    project = deserialize_statistics(statistics.serialize())
    assert project.get_tables() == [{"freind": 2}, {"freind": 1}, {"freind": 1}, {}, {"zorbel": 1}]
    project.add(statistics)
    assert project.occurrences == {"freind": 4}
    project.remove(statistics)
    assert project.serialize() == statistics.serialize()


def test_findings_change_only_for_documents_that_depend_on_the_changed_words(english):
    random, checker, project = Random(1), english.checker(explain=True), WordStatistics()

    def generate_text():
        return " ".join(random.choices(WORDS, k=3))

    def get_statistics(text):
        return checker.tokenize_text(text, "markdown").statistics

    texts = [generate_text() for _ in range(12)]
    for text in texts:
        project.add(get_statistics(text))
    reused_count = changed_count = 0
    for _ in range(40):
        replaced, *texts = [*texts, generate_text()]
        results = {text: check_document(checker, text, "markdown", project=project) for text in texts}
        keys = project.replace_documents([get_statistics(replaced)], [get_statistics(texts[-1])])
        for text, result in results.items():
            is_unchanged = check_document(checker, text, "markdown", project=project) == result
            changed_count += not is_unchanged
            if keys is not None and not get_statistics(text).depends_on(keys):
                assert is_unchanged
                reused_count += 1
    assert min(reused_count, changed_count) > 20
