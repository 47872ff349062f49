"""Property tests on seeded random programs, with the language's own implementation as the oracle."""

import random
import shutil
import subprocess
from xml.etree.ElementTree import canonicalize

import pytest

from tests.helpers.spans import replace_fixable_words

PROGRAM_COUNT = 300
# Each evaluates the NUL-separated programs on stdin, and prints a line with the values in each one's `a`.
PERL_RUNNER = r"""
    sub f { 8 } sub g() { 8 } $/ = "\0";
    for my $code (<STDIN>) { chomp $code; @a = (); $_ = "#"; eval $code;
        print unpack("H*", $@ ? "" : "@a."), "\n" }
"""
PHP_RUNNER = r"""
    foreach (explode("\0", stream_get_contents(STDIN)) as $code) {
        $a = []; ob_start(); eval("?>" . $code); echo bin2hex(ob_get_clean() . implode($a) . "."), "\n";
    }
"""
PERL_VALUES = [
    *(
        "'\n# Some words\n'",
        '"\\" # Some words"',
        "q{{}\n# Some words}",
        "q#Some words#",
        "qw/' # Some words/",
    ),
    *(
        "qr/ # Some words/",
        "8 / 2",
        "g / 2",
        "g /2",
        "f / # Some words/",
        "$#a",
        "$#{a}",
        '$"',
        "$h{s}",
        "1<<2",
    ),
    *("(y => 1)", "s{#} { # Some words}r", "tr/#/'/r", "$b // 1", "do { 8 } / 2", "'\n=pod\n\nSome words\n'"),
]
PERL_STATEMENTS = [
    *(f"push @a, {value};" for value in PERL_VALUES),
    "push @a, <<A, <<'B';\n# Some words\nA\n\n=pod\n\nSome words\nB\n",
    "push @a, <<~A; # Some words\n  # Some words\n  A\n",
    *("# Some words'\n", "# Some words /\n", "\n\n=pod\n\nSome words'\n\n=cut\n\n", "\n"),
]
PHP_VALUES = [
    *("'\\'\n// Some words'", '"{$h["// Some words"]} # Some words"', '"\\{$b} /* Some words */"', "'?>'"),
    *("<<<A\n // Some words\n AB\n A", "<<<'A'\n# Some words'\nA", "(#[A('\n// Some words')] fn() => 1)()"),
]
PHP_STATEMENTS = [
    *(f"$a[] = @({value});" for value in PHP_VALUES),
    *(
        "// Some words'\n",
        "# Some words\n",
        "/* Some ?> words */",
        "// Some words ?> Some words <?php ",
        "\n",
    ),
    "?> // Some words' <?php ",
]
XML_NODES = [
    *(
        "<!-- Some words' -->",
        "<![CDATA[<!-- Some words -->]]>",
        "<?p <!-- Some words --> ?>",
        "Some words' >",
    ),
    *("<b c='> Some \"words'/>", "<b>Some words</b>", "<!--> Some words -->", "\n"),
]


def generate_programs(parts, prefix="", suffix=""):
    generator = random.Random(1)
    return [
        prefix + "".join(generator.choices(parts, k=generator.randint(2, 6))) + suffix
        for _ in range(PROGRAM_COUNT)
    ]


def fix_programs(syntax, programs):
    fixed_programs = [replace_fixable_words(syntax, program) for program in programs]
    assert sum(map(str.__ne__, programs, fixed_programs)) > PROGRAM_COUNT / 5
    return fixed_programs


def run_programs(command, programs):
    process = subprocess.run(command, input="\0".join(programs), capture_output=True, text=True, check=True)
    return process.stdout.splitlines()


@pytest.mark.parametrize(
    ("command", "programs"),
    [
        pytest.param(["perl", "-e", PERL_RUNNER], generate_programs(PERL_STATEMENTS), id="perl"),
        pytest.param(["php", "-r", PHP_RUNNER], generate_programs(PHP_STATEMENTS, "<?php "), id="php"),
    ],
)
def test_fixed_program_computes_the_same_values(command, programs):
    if not shutil.which(command[0]):
        pytest.skip(f"{command[0]} is not installed")
    expected = run_programs(command, programs)
    assert sum(map(bool, expected)) == PROGRAM_COUNT
    assert run_programs(command, fix_programs(command[0], programs)) == expected


def test_fixed_xml_has_the_same_canonical_form():
    documents = generate_programs(XML_NODES, "<a>", "</a>")
    assert list(map(canonicalize, fix_programs("xml", documents))) == list(map(canonicalize, documents))
