"""The span kinds of source code. In a case, the spelling of a word gives its expected kind."""

import pytest

from speller.formats.span import SpanKind
from tests.helpers.source_kinds import assert_kinds
from tests.helpers.spans import extract_spans

LEXER_CASES = {
    "python": [
        '"""A fixme."""\nnameme = "a tellme # tellme"  # the fixme\n',
        'def f(a=")",\n      b=1) -> int:  # a fixme\n\n    r"""A fixme."""\n',
        "class A:\n    'A tellme.'\n",
        "class A:\n    '''A fixme, and a tellme'''\n",
        'x = 1\n"""A tellme."""\nif x:\n    """A tellme."""\n',
        'x = {\n    "a":\n    """a tellme"""\n}\n',
        'def f():\n    """a tellme""" + x\ndef g():\n    f"""a tellme"""\ndef h():\n    b"""a tellme"""\n',
        'def f():\n    """a tellme""" \\\n    """a tellme""".strip()\n',
        'x = f"{nameme["#"]:#x} a tellme {{ # tellme"  # a fixme\n',
        'x = t"""{\nnameme  # a fixme\n}\n# a tellme\n"""\n',
        'x = r"\\" # a tellme"  # a fixme\n',
        'x = ["nameme", "a tellme\\ntellme %(hideme)s {hideme}", r"a tellme \\hideme", r"(?P<hideme>a b)"]\n',
        'def p_sum(p):\n    """hideme : hideme PLUS term"""\n',
        '"""A tellme.\n\nOptions:\n  -v  Be keepme.\n"""\nfrom docopt import docopt\n',
        '# a tellme\nx = """\n# a keepme\n',
        "# a tellme\nx = (\n",
    ],
    "javascript": [
        "a = /\\/\\/ hideme/; b = /[/*] hideme/; // a fixme\n",
        "a = b / nameme; // a fixme / c\nd = f(x) / nameme // a fixme\n",
        "if (f(a)) /' hideme/.test(b) // a fixme\nreturn /* a fixme */ /\" hideme/\n",
        "a = `\n// a tellme ${ {nameme} /* a fixme */ + `// a tellme` } // a tellme\n`",
        "a = <p x='// a tellme' {...nameme}>\n// a tellme's <b/>{/* a fixme */}</p> // a fixme\n",
        "a = <>/* a tellme */</>; b = c < nameme > d; e = <T,>(x) => x // a fixme\n",
    ],
    "typescript": ["a = <T>b! / nameme; // a fixme\n", '/// <reference path="hideme" />\n'],
    "cpp": [
        "a = '\"'; b = 1'000; // a fixme\n#include <a//nameme>\n",
        'a = R"x(\n// a tellme )" )x"; /* a fixme */\n',
        "#error don't\n// a fixme\n",
        "// a tellme\n/* a keepme\n",
    ],
    "java": ['a = """\n// a tellme\n"""; // a fixme\n'],
    "csharp": ['a = @"\\"; // a fixme\nb = $"{f("// a tellme")} // a tellme"; c = """ " // a tellme""";\n'],
    "kotlin": ['a = "${f("// a tellme")} // a tellme" /* a /* b */ a fixme */\n'],
    "swift": ['a = "\\(f("// a tellme")) // a tellme" + #"" // a tellme"# // a fixme\n'],
    "go": [
        "a := `\n// a tellme\\` // a fixme\n",
        '// A fixme.\npackage a\n\n/* a hideme */\n// a hideme\nimport "C"\n',
        "// A fixme.\n//go:generate a hideme\n//export hideme\n// +build a hideme\n",
        "func Example() {\n\t// Output:\n\t// a hideme\n}\n",
    ],
    "rust": [
        "fn f<'a>(x: &'a str) {} // a fixme\nlet a = r#\"\" // a tellme\"#; let b = '\"'; // a fixme\n",
        "/// A fixme [hideme].\n/// ```\n/// a hideme\n///\n/// a hideme\n/// ```\n/// A fixme.\n",
        "/// ```\n/// a keepme\n\n/// a keepme\n/// ```\n",
    ],
    "shell": [
        "#!/bin/hideme\necho $# ${#nameme} a#nameme ${a:- #nameme} \\ #nameme # a fixme\n",
        "cat <<EOF\n# a tellme\nEOF\ncat <<-'A B'\n\t# a tellme\n\tA B\n# a fixme\n",
        "echo a\\\n# keepme\ncat <<A\n\tA\n# a tellme\nA\n",
        "cat <<A <<B\nA\n# a keepme\nB\n",
        'a="$(b "\n# a tellme") # a tellme" $((1<<n)) \'\\\' # a fixme\n',
        'a="$(case b in c) echo " # a keepme ";; esac)"\n',
    ],
    "ruby": [
        'a = "#{b "# a tellme"} # a tellme" # a fixme\n',
        "a = f(<<~SQL)\n  # a tellme\nSQL\nb << c # a fixme\n",
        "a = %w[[ ] # a hideme] + b.split(/# a hideme/) / c % d # a fixme\nputs ?#, $' # a fixme\n",
        "=begin\na tellme\n=end\n__END__\n# a hideme\n",
    ],
    "r": [
        "#' A fixme.\n#' @param hideme A fixme.\n#' @examples\n#' a hideme\n#' @export\n",
        'r"(" # a tellme)"\n',
    ],
    "yaml": [
        "nameme: it's a tellme # a fixme\nb: 'it''s # a tellme'\nc: a#keepme\n",
        "a:\n  - b: |\n      c\n\n      # a tellme\n    # a fixme\n    d: >-\n      # a tellme\n# a fixme\n",
        "a: |1\n   b\n # a tellme\n",
        "a: [b, 'c # a tellme', {d: e, f: \"g # a tellme\"}]\n",
    ],
    "toml": ['nameme = """\n# a tellme""""  # a fixme\nb = \'\\\' # a fixme\n'],
    "json": ['{"nameme": "a tellme"} // a hideme\n'],
    "css": ["a { b: url(/*hideme) } /* a fixme */\n"],
    "lua": ["a = [=[\n-- a tellme ]] ]=] --[[ a fixme ]] -- a fixme\n"],
    "sql": ["select '-- a tellme', $$ -- a hideme $$ /*+ a hideme */ -- a fixme\n"],
    "make": ['# a fixme\na: ; echo "# a keepme"\n\techo "\\\n# a keepme"\ndefine b\n# a keepme\nendef\n'],
    "cmake": ['set(a "\n# a tellme" [[\n# a tellme]]) # a fixme\n'],
    "dockerfile": ["# syntax=hideme\n# a fixme\nRUN a # a keepme\nCOPY <<A b\n# a tellme\nA\n"],
    "ini": ["; a fixme\na = b # a keepme\n  # a keepme\n"],
    "requirements": ["hideme>=1  # a fixme\nhttps://a/#hideme\n"],
}

DOCSTRING_CASES = [
    "A `hideme`, ``a\nhideme``, :func:`a hideme`, $a hideme$ and --hideme, with a fixme.",
    "A fixme.\n\n>>> hideme\na hideme\n\nA fixme.",
    "A fixme::\n\n    a hideme\n\n    a hideme\n\nA fixme.",
    "A fixme.\n\n.. code-block:: hideme\n\n    a hideme\n\n.. math:: a hideme",
    "A fixme.\n\n.. note:: A fixme\n   a fixme",
    "A fixme:\n\n    a hideme\n    this may be a tellme too\n\nA fixme.",
    "A fixme.\n\n```hideme\na hideme\n```\nA fixme.",
    "A fixme.\n\nParameters\n----------\nhideme, b : hideme\n  A fixme.\n\n  A fixme.\nhideme\n    A fixme.",
    "A fixme.\n\nSee Also\n--------\nhideme, hideme\n\nReferences\n----------\nA tellme.",
    "A fixme.\n\nArgs:\n    hideme (hideme): A fixme\n        and a fixme.\n\nReturns:\n    A fixme.",
    "A fixme.\n\n:param int hideme: A fixme.\n:type hideme: a hideme\n:raises hideme: A fixme.",
    "A fixme.\n\nAuthors: A hideme,\n    A hideme\nCopyright 2020 hideme\n\nA fixme.",
    "A fixme in 'tellme'.",
]

COMMENT_CASES = [
    "/**\n * A {@link hideme}.\n * @param {hideme} hideme - A fixme.\n * @return {hideme} A fixme\n */",
    "/**\n * @example\n * a hideme\n * @throws hideme on a fixme\n * @author A hideme\n */",
    "/** A fixme <code>hideme</code>.\n * <pre>\n * a hideme\n * </pre>\n * A fixme. */",
    "/** \\param[in] hideme a fixme \\c hideme\n * Try \\code\n * a hideme\n * \\endcode\n * A fixme. */",
    "// a fixme\n// hideme = f(a, hideme)\n// hideme(a);\n// if (hideme) {\n// return hideme\n",
    "// a hideme();  // this is a tellme\n",
    "// eslint-disable-next-line a hideme\n// a fixme\n/* global hideme, b */\n// NOLINT a hideme\n",
    "// Copyright 2020 hideme\n//\n// Licensed under the hideme License.\n\n// A fixme.\n",
    "// tellme\n",
]


@pytest.mark.parametrize(
    ("syntax", "text"), [(name, text) for name in LEXER_CASES for text in LEXER_CASES[name]]
)
def test_lexer_separates_comments_strings_and_code(syntax, text):
    assert_kinds(syntax, text)
    assert_kinds(syntax, "\ufeff" + text.replace("\n", "\r\n"))


@pytest.mark.parametrize("docstring", DOCSTRING_CASES)
def test_markup_in_docstring_is_not_prose(docstring):
    assert_kinds("python", 'def f():\n    """' + docstring.replace("\n", "\n    ") + '\n    """\n')


@pytest.mark.parametrize("comment", COMMENT_CASES)
def test_markup_in_comment_is_not_prose(comment):
    assert_kinds("javascript", comment)


def test_python_pragmas_are_not_prose():
    assert_kinds(
        "python", "# -*- coding: hideme -*-\na = 1  # type: a hideme\nb = 2  # a fixme  # noqa: a hideme\n"
    )


def test_comments_that_tools_parse_are_not_prose():
    assert_kinds("python", "# /// script\n# a hideme\n# ///\n\n#| label: a hideme\n\n# CHECK: a hideme\n")


def test_program_spans_include_keys_and_exclude_comment_markers():
    text = 'a = f("key", b)  # one\nc = 2\n'
    assert [(text[span.start : span.end], span.kind) for span in extract_spans("python", text)] == [
        ('a = f("key", b)  ', SpanKind.PROGRAM),
        ("one", SpanKind.MAYBE_CODE),
        ("c = 2\n", SpanKind.PROGRAM),
    ]
