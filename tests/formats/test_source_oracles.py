"""Property tests on seeded random programs and on noise, with reference parsers as oracles."""

import argparse
import ast
import dataclasses
import inspect
import io
import random
import re
import tokenize
import tomllib

import pytest
import yaml
from pygments.lexers import get_lexer_by_name
from pygments.token import Comment

from speller.formats.registry import FORMATS, get_format
from speller.formats.span import SpanKind
from tests.helpers.parsers import remove_comments
from tests.helpers.spans import extract_spans, replace_fixable_words

FRAGMENTS = [
    *r"""/* */ // # " ' ` `` ${ $( { } ( ) [ ] < > <a> </a> <<A \ : - | f" / %w( #{ R"( r#" --""".split(),
    *r"""[[ ]] @param >>> ``` :: .. word Word é $ = , ; * \code <pre>""".split(),
    *['"""', "'''", "\n", "\n", "\r\n", "\r", " ", "    ", "\t", "def f():\n", "a few plain words "],
]


def dump_without_docstrings(source):
    tree = ast.parse(source)
    for node in ast.walk(tree):
        has_docstring = isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef | ast.AsyncFunctionDef)
        if has_docstring and ast.get_docstring(node) is not None:
            node.body[0].value.value = ""
    return ast.dump(tree)


def generate_programs(parts, parse, attempt_count):
    """Yield each random sequence of `parts` that `parse` accepts, with the result of `parse`."""
    generator = random.Random(1)
    for _ in range(attempt_count):
        text = "".join(generator.choices(parts, k=generator.randint(2, 9)))
        try:
            yield text, parse(text)
        except SyntaxError, ValueError, yaml.YAMLError:
            continue


@pytest.mark.parametrize(
    "syntax", [name for name in FORMATS if not get_format(name).supports_streaming and name != "notebook"]
)
def test_noise_gives_ordered_spans(syntax):
    generator = random.Random(syntax)
    for _ in range(300):
        text = "".join(generator.choices(FRAGMENTS, k=generator.randint(0, 30)))
        offsets = [
            0,
            *(offset for span in extract_spans(syntax, text) for offset in (span.start, span.end)),
            len(text),
        ]
        assert offsets == sorted(offsets), text


@pytest.mark.parametrize(
    ("syntax", "opener"),
    [("python", 'f"{'), ("javascript", "`${"), ("javascript", "<a>"), ("shell", '"$('), ("rust", "/* ")],
)
def test_deep_unclosed_nesting_has_no_fixable_word(syntax, opener):
    text = "x = " + opener * 20_000 + "\n# some words\n// some words\n"
    assert replace_fixable_words(syntax, text) == text


@pytest.mark.filterwarnings("ignore::SyntaxWarning")
def test_random_python_keeps_its_tree():
    parts = ["def f():\n ", "class A:\n ", "if a:\n ", "x = ", ".a", "\\\n", *"()\n\n frb;\"'{}:\\"]
    parts += [f"{quote}Some # words{quote}" for quote in ('"""', "'''", '"', "'")]
    parts += ["# Some words\n", '"""\n# Some words\n"""', 'f"{a["#"]} # b c"']
    changed_count = 0
    for text, tree in generate_programs(parts, dump_without_docstrings, 20_000):
        fixed = replace_fixable_words("python", text)
        assert dump_without_docstrings(fixed) == tree, text
        changed_count += fixed != text
    assert changed_count > 300


@pytest.mark.parametrize("module", [argparse, dataclasses, tokenize])
def test_real_python_keeps_its_tree_and_its_comments_are_found(module):
    text = inspect.getsource(module)
    fixed = replace_fixable_words("python", text)
    assert fixed != text
    assert dump_without_docstrings(fixed) == dump_without_docstrings(text)
    program = "".join(
        text[span.start : span.end] for span in extract_spans("python", text) if span.kind is SpanKind.PROGRAM
    )
    for token in tokenize.generate_tokens(io.StringIO(text).readline):
        assert token.type != tokenize.COMMENT or token.string not in program


def test_random_yaml_keeps_its_value():
    parts = ["a: ", "b:", "- ", "\n  ", "\n    ", ">-", "|1", "it's", ", ", *"\n\n |'\"[]{}"]
    parts += [" # Some words", "\n# Some words\n", "\n  # Some words\n", "a: |\n", "&x ", "!!str ", "? "]
    changed_count = 0
    for text, value in generate_programs(parts, yaml.safe_load, 5_000):
        fixed = replace_fixable_words("yaml", text)
        assert yaml.safe_load(fixed) == value, text
        changed_count += fixed != text
    assert changed_count > 300


@pytest.mark.parametrize(
    ("syntax", "literals"),
    [
        ("cpp", ["'\"'", 'R"x(" // Some words)x"', "1'000"]),
        ("java", ["'\"'", '"""\n// Some words\n"""']),
        ("go", ["'\"'", "`\n// Some words\\`"]),
        ("rust", ["'\"'", "&'a b", 'r#"" // Some words"#', '"\n// Some words"']),
        (
            "javascript",
            ["'// Some words'", "/[/*]' Some words/", "`\n// Some words ${`/* Some words */`}`", "a / b"],
        ),
    ],
)
def test_exactly_the_comments_that_pygments_finds_are_fixed(syntax, literals):
    parts = [f"x = {literal};" for literal in [*literals, '"\\" /* Some words */"', '"\\\\"']]
    parts += ["// Some words\n", "/* Some words */", "/* Some words\n * Some words */", "\n"]
    lexer = get_lexer_by_name(syntax, stripnl=False)
    for text, tokens in generate_programs(parts, lambda text: list(lexer.get_tokens(text + "\n")), 100):
        expected = "".join(re.sub(r"\w+", "new", part) if kind in Comment else part for kind, part in tokens)
        assert replace_fixable_words(syntax, text + "\n", "new") == expected


# Complete statements, and the parts of statements whose meaning depends on their neighbors. C is a comment.
PROGRAM_PARTS = {
    "c": ["int a;", "char *a = ", '"', '"\\', "'\"'", "';'", ";", "\\\n", "/* a b */", '"C";'],
    "go": ["var a = ", "`", '"', "'\"'", "'`'", "\\", "1", "/* a b */", '"C"', "`\nC`"],
    "javascript": [
        *"a = {} / ; ( ) ` ${ } ' \" [ ] <a> </a> 1. + if(a) => \\".split(),
        '"/ C"',
        "/'/",
        "a = ",
    ],
    "typescript": [*"a = {} / ; ( ) ` ${ } ' \" ! <a> as + if(a) =>".split(), '"/ C"', "/'/", "a = "],
    "lua": ["a = ", "[[", "]]", "[=[", "]=]", '"', "'", "\\", "\\z", "--", "1", '"C"', "[[\nC]]"],
    "ruby": [
        *"a / ' \" #{ } ( ) ? : , \\ 1 <<a <<~A".split(),
        "a = ",
        "puts ",
        "a = %w(",
        "a = %(",
        "\na\n",
        "\nA\n",
        '"/ C"',
    ],
    "shell": [
        *"a ' \" $( ) ${a ${a:- } ` \\ ; $' $# <<A <<'A'".split(),
        "echo ",
        "cat <<A\n",
        "\nA\n",
        '"C"',
    ],
    "sql": ["select ", "a", "1", "'", "''", '"', "$$", ";", ", ", "/* a b */", "'C'", "select 'C';"],
    "make": ["a: b\n", "\techo ", "define A\n", "endef\n", "a: b\n\techo \\\nC\n", "$(a)", "b"],
}
COMMENT_OPENERS = {"lua": "--", "sql": "--", "ruby": "#", "shell": "#", "make": "#"}


@pytest.mark.parametrize("syntax", PROGRAM_PARTS)
def test_fix_keeps_the_program_that_tree_sitter_parses(english, syntax):
    comment = f"{COMMENT_OPENERS.get(syntax, '//')} we recieve the mail"
    parts = [part.replace("C", comment) for part in [*PROGRAM_PARTS[syntax], "\n", " ", " C\n", "\nC\n"]]
    changed_count = 0
    for text, program in generate_programs(parts, lambda text: remove_comments(syntax, text), 4_000):
        if (replaced := replace_fixable_words(syntax, text, "new")) != text:
            assert remove_comments(syntax, replaced) == program, text
            if changed_count < 20:
                assert remove_comments(syntax, english.fix(text, syntax=syntax)) == program, text
            changed_count += 1
    assert changed_count > 20


def test_random_toml_keeps_its_value():
    parts = ["a = ", "\nb = ", '"""', "'''", *"\"'\\[]\n1", " # Some words", "\n# Some words\n"]
    changed_count = 0
    for text, value in generate_programs(parts, tomllib.loads, 20_000):
        fixed = replace_fixable_words("toml", text)
        assert tomllib.loads(fixed) == value, text
        changed_count += fixed != text
    assert changed_count > 100
