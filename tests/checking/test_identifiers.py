import pytest

from tests.helpers.checking import list_reasons


@pytest.mark.parametrize(
    ("code", "word", "expected"),
    [
        ("const seperator = 1;", "seperator", "separator"),
        ("class Enviroment {}", "Enviroment", "Environment"),
        ("struct Cubiod {};", "Cubiod", "Cuboid"),
        ('x.get("seperator");', "seperator", "separator"),
        ("newBakcend();", "Bakcend", "Backend"),
        ("loadCofig();", "Cofig", "Config"),
        ("int MAX_LENGHT = 1;", "LENGHT", "LENGTH"),
        ("// It returns isNotSuported on failure.\nrun();", "Suported", "Supported"),
        ("// Call Contoller() first.\nrun();", "Contoller", "Controller"),
    ],
)
def test_typo_in_an_identifier_is_reported_and_never_fixed(english, code, word, expected):
    (finding,) = english.check(code, syntax="javascript")
    assert (finding.word, finding.reason, finding.suggestions[0].word) == (word, "identifier", expected)
    assert english.fix(code, syntax="javascript") == code


@pytest.mark.parametrize(
    "code",
    [
        "open(path, O_WRONLY);",
        "test_doesnt_overflow();",
        "getvalue(nrows, strlen(argv));",
        'run("if a then if b then stop end end");',
        'fetch("https://example.com/recieve");',
        "// See https://example.com/recieve_mail for more.\nrun();",
        "// This is the imple-\n// mentation of it.\nrun();",
        "// It shouldn't/couldn't fail.\nrun();",
    ],
)
def test_correct_identifier_or_fragment_is_not_reported(english, code):
    assert list_reasons(english, code, syntax="javascript") == []


def test_mention_does_not_prevent_the_fix_of_the_same_word_in_prose(english):
    code = "// We recieve the mail in recieve().\nrun();"
    assert english.fix(code, syntax="javascript") == "// We receive the mail in recieve().\nrun();"


def test_comment_after_a_todo_tag_is_checked(english):
    assert [finding.word for finding in english.check("# @TODO@ Is ths OK?\n", syntax="python")] == ["ths"]


@pytest.mark.parametrize(
    ("name", "expected"), [("instalation-guide.md", ["instalation"]), ("mkdocs_config.yaml", [])]
)
def test_words_of_a_file_name_are_checked(english, name, expected):
    checker = english.checker()
    findings = checker.check_document(checker.tokenize_name(name)).findings
    assert [(finding.word, finding.correction) for finding in findings] == [(word, None) for word in expected]


@pytest.mark.parametrize(
    "uses", ["We like quillbrook. " * 5, "Import `quillbrook`. " + "We like quillbrook. " * 3]
)
def test_term_of_the_document_is_suggested(english, uses):
    findings = english.check(uses + "Then start quilbrook again.", syntax="markdown")
    assert [(finding.word, finding.suggestions[0].word) for finding in findings] == [
        ("quilbrook", "quillbrook")
    ]
