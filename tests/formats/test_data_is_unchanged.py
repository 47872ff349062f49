"""`fix` changes only prose. In a case, `recieve` must stay as it is, and `freind` must be fixed."""

import re

import pytest

from speller import Speller
from speller.formats.registry import get_format
from tests.helpers.spans import FIXABLE_KINDS, MARKUP_SYNTAXES, extract_spans, find_match_kinds

SENTENCE = "I wrote to my freind.\n\n"

PLAIN_TEXT_PROSE = [
    "freind",
    "Ask freind",
    "Hi,my freind is here\nThe name of the freind is in\nthe value of $NAME for each freind that we have.\n",
    "my freind\nwe met a freind",
    "Dear Freind,\n\nI met a freind\n\nYours,\nFreind\n",
    "one day my freind came\nthen he went home\nbad freind\nwe had tea with a freind\n",
    "A paragraph may wrap so that its last line is one\nfreind.\n",
    "Freind\n======\n\n- Call a freind\n- Visit old freind\n1. Write to the freind\n",
    "# My freind\n\nRun this for a freind:\n\n    make -C recieve\n\nThen tell your freind.\n",
    "npm install recieve\n\nThis is for my freind.\nand for your freind too\n",
    '"Come here," said my freind.\nhe said "come here freind"\nIt costs $5, freind, or 10% more.\n',
    "Wir besuchen morgen unseren freind\n\nこれはfreindです。\n",
    "Apples, pears, plums, and a freind.\nMy freind left.   Then the freind came back.\n",
    "> my freind wrote this\n>> and so did a freind\n",
]
PLAIN_TEXT_DATA = [
    "about\nrecieve\ndoesnt\n",
    "recieve\n\nRecieve\n\nteh\n",
    "golden recieve\ntabby cat\n",
    "great white recieve\nbird of recieve\ntiger shark\nhen\nostrich\nbrambling\n",
    "great white shark, white recieve, man-eater, man-eating shark\ntench, Tinca recieve\n",
    "0 tench recieve\n1 gold recieve\n",
    "recieve, teh, adn\n",
    "a recieve 120\nthe recieve 98\n",
    "Acura Recieve Type Sedan\nAudi Recieve Sport Wagon\n",
    "timeout  we cannot recieve the mail\nrefused  we cannot send it\n",
    "subject: we recieve the mail\nbody: we recieve it every day\n",
    "mail_error: We cannot recieve the mail.\n",
    "greeting=We recieve the mail on every single day of the week.\n",
    '{"text": "We recieve the mail on every single day of the week."}\n',
    "if [ -f a ]; then\n  notify we recieve the mail\nfi\n",
    "set NOTE=we recieve the mail\n",
    f"{SENTENCE}echo we recieve the mail on every single day of the week and the year\n",
    f"{SENTENCE}We recieve the mail on every single day of the week and the year\t1\n",
    f"{SENTENCE}We recieve it on Monday     and it is in the second column too\n",
    "We recieve these.\n" + "a 1 2\n" * 11,
    "Tell my freind to run `git recieve it` or ``we recieve it``, or `to recieve it' for a freind.\n",
    "about above after because didnt doesnt recieve should the\n",
    "recieve->receive\n",
    "recieve => receive\n",
    "recieve: receive\n",
    "# We recieve these offsets.\n\nTAHT   -36000    # we recieve it\nTKT     46800    # Tokelau Time\n",
    "1\tWe recieve the mail every day of the week.\n" * 2,
    "We recieve the mail every day of the week\tpositive\n" * 2,
    "we recieve the mail every day of the week,1\n" * 2,
    "positive,we recieve the mail every day.\n",
    "LJ001|We recieve the mail.\n" * 2,
    "utt_1 we recieve the mail every day\nutt_2 we recieve it every night\n",
    "2024-05-01 12:00:00 ERROR We did not recieve the mail.\n",
    "option('recieve', type: 'boolean',\n  description: 'We recieve the mail every day of the week')\n",
    "name = We recieve the mail\n",
    'set -e\necho "we recieve the mail"\n',
    "echo we recieve the mail every day of the week\n",
    '# We recieve it.\ncd /srv\nnotify we recieve the mail\ndie "We recieve the mail."\n',
    "cat <<EOF > mail\nWe recieve the mail.\n\nWe recieve it.\nEOF\n",
    'MESSAGE="Hello.\n\nWe recieve the mail.\n"\n',
    'import os\nprint("We recieve the mail.")\n',
    f"{SENTENCE}recieve\nteh\n\n{SENTENCE}Ignore this word:\nrecieve\n\n{SENTENCE}",
    f"{SENTENCE}Name     Meaning\nfirst    we recieve it\n\n| a | We recieve it. |\n\n{SENTENCE}",
    f"{SENTENCE}```\nWe recieve it.\n\nWe recieve it.\n```\n{SENTENCE}",
    f"{SENTENCE}It prints::\n\n    We recieve it.\n\n    We recieve it.\n\n{SENTENCE}",
    f"{SENTENCE}@@ -1 +1 @@\n We recieve it.\n-We recieve it.\n\n{SENTENCE}",
    f"---\nlayout: recieve\ntitle: We recieve it.\n---\n{SENTENCE}",
]
TEMPLATE_TAGS = [
    "{{ recieve }}",
    "{{recieve}}",
    "{{ a |\n we recieve it }}",
    "{% if we recieve it %}",
    "<%= we recieve it %>",
    "%(recieve)s",
    "<<recieve>>",
]
PLACEHOLDERS = """{recieve} {recieve:>4} {recieve!r} ${recieve} $recieve $(recieve) #{recieve}
%{recieve} %recieve% @recieve@ [[recieve]] *|recieve|* <recieve> {$recieve} __recieve__x""".split()
MARKUP_CASES = {
    "html": [
        "---\nlayout: recieve\ntitle: We recieve it\n---\n",
        "{% block js %}\nrecieve\nalert('we recieve it')\n{% endblock %}",
        "{% block body_class %}recieve{% endblock %}{% block title %}My freind{% endblock %}",
        "{% block content %}\nvar a = [\n'we recieve it'];\n{% endblock %}",
        '{{ define "scripts" }} we recieve it {{ end }}',
        "@if (recieve) {\n<p>My freind</p>\n} else if (recieve) { <p>My freind</p> }",
        "<p>@if (a < recieve) my freind @endif</p>",
        "@{\n  List<string> recieve;\n  if (a) { we recieve it }\n}",
        "<p>@foreach ($a as $b => recieve) my freind</p>\n@model recieve\n",
        "<p>#if (recieve) my freind #end <#if a && recieve> my freind {if $a and recieve}</p>",
        "<p>\n% for recieve in a:\n</p>",
        "<p>My freind (a freind) says that x = 1 is fine; so does a freind.</p>",
    ],
    "latex": [
        "\\newcommand{\\be}{\\begin{equation}}\\newcommand{\\ee}{\\end{equation}}\n\\be a recieve \\ee",
        "\\def\\on{\\[}\n\\def\\off{\\]}\n\\on\n\nrecieve\n\\off my freind \\on recieve \\off",
        "\\def\\m{$$}\n\\m recieve \\m my freind",
        "\\def\\a{\\begin{array}\n{c}% $\n1\n\\end{array}}\n\\a my freind",
        "\\beq a + recieve \\eeq",
        "\\open\nrecieve = x^2\n\\close",
        "\\newcommand{\\on}{\\begin{itemize}}\\newcommand{\\R}{$R$}\n\\on \\R my freind",
        "\\begin{theorem}[We recieve it] My freind \\end{theorem}",
    ],
    "rst": ["---\nlayout: recieve\n---\n"],
    "asciidoc": ["---\nlayout: recieve\n---\n"],
}
SOURCE_CASES = {
    "ruby": [
        "puts <<eos\n# we recieve it\neos\n# my freind\n",
        'puts <<"a b"\n# we recieve it\na b\nclass <<self\n# my freind\nend\na<<b # my freind\n',
        'puts <<A, "\n# we recieve it\nA\nA\n# we recieve it"\n',
        '# my freind\nx = 4\ny = x /2 + "/ # we recieve it".size\n',
        'y = x \\\n  / "/ # we recieve it".size # my freind\n',
        'a = %Q(#{")"} # we recieve it) # my freind\n',
        'a = ??, "# we recieve it", 1..%(\n# we recieve it\n) # my freind\n',
        "assert_match /it's/, a # my freind\n",
    ],
    "shell": [
        '# my freind\ncat <<E"O"F\nE\n# we recieve it\nEOF\n',
        'cat <<"E"OF\nE\n# we recieve it\nEOF\n',
        "cat <<E\\OF\nE\n# we recieve it\nEOF\n",
        "cat <<''\n# we recieve it\n\n",
        "cat << A << B\nA\n# we recieve it\nB\n",
        "cat <<A\na\\\nA\n# we recieve it\nA\n",
        "cat <<A | grep '\nA\n# we recieve it\n'\necho \\'\n",
        "# my freind\ntail +4 $0\nexit 0\n# we recieve it\n",
        "#! /usr/bin/env recieve -w\n# my freind\n",
        "# Provides: recieve\n# Required-Start: recieve\n\n#compdef recieve\n",
        'a="$(cat <<A\n# we recieve it\nA\n)" # my freind\ncat <<"A" # it\'s\nA\n# my freind\n',
    ],
    "make": [
        "# my freind\n.RECIPEPREFIX = >\na:\n> echo '# we recieve it'\n",
        "define a\ndefine b\nendef\n# we recieve it\nendef\n",
        "define a\n\tendef\n# we recieve it\nendef\n# my freind\n",
    ],
    "javascript": [
        '// my freind\na = {} / 2 + "/ // we recieve it"\n',
        'a = function () {} /2 + "/ // we recieve it" + "\\""\n',
        'if (a == "b") /"/.test(c) || "// we recieve it" // "\n',
        'a = 1. / 2 + "/ // we recieve it" // my freind\n',
        'a = of / 2 + "/ // we recieve it" // "\n',
        'a = f("b") / 2 // my freind\nif (a) {}\n/a+/.test(b) // my freind\n',
        '// ANCHOR: recieve\n// BEGIN recieve\n// => "we recieve it"\n// {{ recieve }} for my freind\n',
    ],
    "yaml": [
        "a: one\n  'two\nb: 'three\n  # we recieve it'\nc: d'\n# my freind\n",
        'a:\n  one "two\nb: "three\n  # we recieve it"\nc: d" # my freind\n',
        "a: |\n{{- if .b }}\n  # we recieve it\n{{- end }}\n  # we recieve it\nc: d # my freind\n",
        "a: |\n    {{ b }}\n  # we recieve it\n",
        'a: b {{ c "d # we recieve it" }} # my freind\n{{/*\n# we recieve it\n*/}}\n',
        '# my freind\n{{- define "a" }}\n# we recieve it\n{{- end }}\n',
        "- a: |\n  b: 'c\n # we recieve it'\n",
    ],
    "scala": [
        "// my freind\nval a = <p>\n// we recieve it\n</p>\n",
        'val a = s"""${f(""" // we recieve it """)}""" + "${" // my freind\n',
    ],
    "kotlin": ['fun <T> f() = """${f(""" // we recieve it\n""")}""" // my freind\n'],
    "swift": ['a = """\n\\(f("""\n// we recieve it\n"""))\n""" // my freind\n'],
    "csharp": ['a = $@"{F("// we recieve it")}"; // my freind\n'],
    "scss": ['a { b: "#{f("// we recieve it")}"; } // my freind\n'],
    "go": ['f() // want "we recieve it"\n'],
    "ini": ["a = b \\\n# we recieve it\n"],
    "sql": [
        "select q'[it's -- we recieve it\n]', Q'!it's -- we recieve it!'; -- my freind\n",
        "COPY a (b) FROM stdin;\n1\t-- we recieve it\nit's\n\\.\n-- my freind\n",
        "-- name: recieve :one\n-- For my freind.\n-- :name recieve :? :1\n-- +goose recieve it\n",
        "-- my freind\n# it's\nselect '-- we recieve it';\n# it's\n",
        "select [it's], '-- we recieve it', [it's]\n",
        "select [a -- we recieve it] -- my freind\n",
        "--it's\nselect '-- we recieve it';\n--it's\n",
        "/* /* a */ ' */ select '-- we recieve it' -- '\n",
        'select "a\\" -- we recieve it\\"";\n',
        "--liquibase formatted sql\n-- we recieve it\n",
    ],
}


def assert_only_prose_is_fixed(english, syntax, text):
    """Check the spans, so that no guard can hide a wrong kind, and then the result of `fix`."""
    for word, kind in find_match_kinds("[Rr]ecieve|[Ff]reind", text, extract_spans(syntax, text)):
        assert (kind in FIXABLE_KINDS) == word[0].endswith("reind"), text[: word.end()]
    assert english.fix(text, syntax=syntax).count("ecieve") == text.count("ecieve")


@pytest.mark.parametrize("text", PLAIN_TEXT_PROSE + PLAIN_TEXT_DATA)
def test_plain_text_is_fixed_only_where_it_is_prose(english, text):
    assert_only_prose_is_fixed(english, "text", text)
    assert_only_prose_is_fixed(english, "text", "\ufeff" + text.replace("\n", "\r\n"))


@pytest.mark.parametrize("text", PLAIN_TEXT_PROSE)
def test_piped_prose_is_fixable(text):
    kinds = find_match_kinds("[Ff]reind", text, extract_spans("text", text, whole=False))
    assert {kind for _, kind in kinds} <= set(FIXABLE_KINDS)


@pytest.mark.parametrize(
    "text",
    [
        "freind\nrecieve\n\nrecieve\n",
        "\ntabby freind\ngolden recieve\nbird of recieve\nGreat Recieve\n",
        "# Labels\nrecieve\nteh\n",
        "These are for my freind.\nrecieve\nteh\n",
        "Give these to my freind:\n\nGolden Recieve\nTabby Cat\n",
    ],
)
def test_piped_list_is_unchanged_after_the_first_line(english, text):
    for chunks in [text], text:
        assert "".join(english.checker().fixed(chunks)) == text.replace("freind", "friend")


def test_list_in_plain_text_is_reported(english):
    findings = english.check("about\nrecieve\nwith\n")
    assert [(finding.word, finding.correction, finding.reason) for finding in findings] == [
        ("recieve", None, "maybe-code")
    ]


@pytest.mark.parametrize("syntax", ["text", *MARKUP_SYNTAXES])
def test_template_tags_and_placeholders_are_unchanged(english, syntax):
    for tag in TEMPLATE_TAGS if syntax == "latex" else TEMPLATE_TAGS + PLACEHOLDERS:
        text = f"Your order goes to {tag} today.\n\n{SENTENCE}"
        assert english.fix(text, syntax=syntax) == text.replace("freind", "friend")


@pytest.mark.parametrize("syntax", ["text", *MARKUP_SYNTAXES])
def test_doctest_is_unchanged(english, syntax):
    doctest = ">>> f()\nWe recieve the mail.\n... and we recieve it\n"
    assert_only_prose_is_fixed(english, syntax, f"{SENTENCE}{doctest}\n{SENTENCE}")


@pytest.mark.parametrize(
    ("syntax", "text"),
    [(syntax, f"{text}\n\n<p>{SENTENCE}") for syntax, texts in MARKUP_CASES.items() for text in texts]
    + [(syntax, text) for syntax, texts in SOURCE_CASES.items() for text in texts],
)
def test_code_that_resembles_prose_is_unchanged(english, syntax, text):
    assert_only_prose_is_fixed(english, syntax, text)


@pytest.mark.parametrize(
    ("syntax", "text"),
    [
        ("markdown", "---\ntitle: How to recieve payments\nlayout: defualt\n---\n"),
        ("html", "---\ntitle: How to recieve payments\nlayout: defualt\n---\n"),
        ("latex", "\\begin{theorem}[How to recieve payments]\\end{theorem}\n"),
    ],
)
def test_title_is_reported_but_not_fixed(english, syntax, text):
    findings = english.check(text, syntax=syntax)
    assert [(finding.word, finding.correction) for finding in findings] == [("recieve", None)]


@pytest.mark.parametrize(
    ("syntax", "text"),
    [
        ("python", 'a = {"a key": "a value", r"a key": f("a value")}; a["a key"]; a.get("a key", "a value")'),
        ("python", 'if a == "a key" or "a key" in a: b = ["a value"]; c = _("a key")'),
        ("javascript", 'a = b ? "a value" : "a value"; switch (a) { case `a key`: b = {["a key"]: 1} }'),
        ("ruby", 'a = { "a key" => "a value" }\ncase a\nwhen "a key" then puts "a value"\nend'),
        ("yaml", '"a key": a value\nb:\n  - a value\n    a value\n  - {"a key": \'a value\'}\n? "a key"\n'),
        ("toml", '["a key"]\n"a key" = "a value"\n[b."a key"]\n'),
        ("json", '{"a key" : ["a value"]}'),
    ],
)
def test_keys_are_distinguished_from_other_strings(syntax, text):
    kinds = [kind for _, kind in find_match_kinds("key|value", text, extract_spans(syntax, text))]
    assert kinds == [{"key": "referenced", "value": "string"}[word] for word in re.findall("key|value", text)]


@pytest.mark.parametrize(
    ("syntax", "replacement", "expected"),
    [
        ("text", "AT&T", True),
        ("markdown", "AT&T", True),
        ("latex", "AT&T", False),
        ("html", "a<b", False),
        ("markdown", "a*b*", False),
        ("latex", "café's", True),
        ("mail", "café", False),
    ],
)
def test_replacement_is_insertable_unless_it_is_markup(syntax, replacement, expected):
    assert get_format(syntax).can_insert(replacement) == expected


def test_alias_with_markup_is_not_applied_in_latex():
    speller = Speller()
    speller.alias("atandt", "AT&T")
    assert speller.fix("We called atandt today.") == "We called AT&T today."
    assert speller.fix("We called atandt today.", syntax="latex") == "We called atandt today."
