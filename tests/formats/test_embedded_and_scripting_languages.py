"""The span kinds of PHP, Perl, Dart, Julia, Elixir, components, XML, manuals and unknown formats."""

import random

import pytest

from speller.formats.span import SpanKind
from tests.helpers.source_kinds import assert_kinds
from tests.helpers.spans import extract_spans, replace_fixable_words

# The spelling of a word gives its expected kind: see `EXPECTED_KINDS`.
LEXER_CASES = {
    "php": [
        "<p>a tellme // tellme</p>\n<?php // a fixme ?> # a tellme <?= nameme /* a fixme */ ?>\n",
        "<?php\n# a fixme\n#[Nameme('# a tellme')] class nameme {} // a fixme\n",
        '<?php $a = "{$b["// a tellme"]} // a tellme" . \'\\\' // a tellme\' . "nameme"; // a fixme\n',
        "<?php f(<<<A\n// a tellme\n AB # a tellme\n  A, <<<'B'\n# a tellme\nB); // a fixme\n",
        '<?php /** A fixme.\n * @Route("/a",\n *   a hideme)\n *\n * @param hideme $hideme a fixme\n */',
        "<?php /**\n * @return hideme a fixme\n * @var hideme a fixme\n * @dataProvider hideme\n */",
        "<?php // a fixme\n__halt_compiler(); // a hideme\n",
        "<? // a tellme\n",
    ],
    "perl": [
        "#!/hideme\n$#nameme; $#{nameme}; $a = $' . $\"; # a fixme\n## no critic (a hideme)\n",
        "$a = $b / nameme; # a fixme\nsplit /# a hideme/; $a{b} / 2 // f() / 3; # a fixme\n",
        "s{{}# a hideme} # b\n {# a hideme}gs; tr#a#hideme#; qw'# hideme'; q(()# a tellme); # a fixme\n",
        "%s = (y => $s, s => $a{y}, m => $a->s); -s $a; sub y {} A::s(); $a &&s/#/ hideme/; # a fixme\n",
        "f(<<A, <<~'B C');\n# a tellme\n A\nA\n  # a tellme\n  B C\n1<<nameme; # a fixme\n",
        "format A =\n# a hideme\n.\n@a = </a/#hideme>; # a fixme\n",
        "# a fixme\n__DATA__\n# a hideme\n\n=pod\n\nA tellme.\n",
        "1;\n__END__\n# a hideme\n\n=pod\n\nA fixme.\n",
        "print <DATA>;\n__END__\n\n=pod\n\nA tellme.\n",
        "$a = '\n=pod\n\na tellme\n\n=cut\n';\n\n=pod\n\nA fixme C<hideme>.\n\n=cut\n\nnameme;",
        "f /# a keepme/; # a tellme\n",
        "s/a/<<A/e;\n# a keepme\nA\n",
        "$a\n=f(1);\n\na keepme;\n",
        "s # a\n /# a keepme/b/;\n",
    ],
    "dart": [
        "a = '${f('// a tellme')} // a tellme' + r'\\' + '''\n// a tellme'''; /* /* */ a fixme */\n",
        "/// A fixme [hideme].\nvar a = {'nameme': ''}; // a fixme\n",
    ],
    "julia": [
        'a = b\' * \'"\' * "$(f("# a tellme")) # a tellme" * r"$(# a tellme" #= #= =# a fixme =# # a fixme\n',
        '"""\n    f hideme\n\nA fixme.\n"""\nfunction f()\n    """\n    A tellme.\n    """\nend\n',
        'a =\n"""\nA tellme.\n"""\nf(x) = `a # hideme`\n',
    ],
    "elixir": [
        'a = [?#, ?", b?, "#{f("# a tellme")} # a tellme", ~r/# a hideme/, ~S(#{ hideme)] # a fixme\n',
        '@doc """\nA fixme.\n\niex> hideme\na hideme\n"""\n@doc "A fixme."\n',
        '@a """\n# a tellme\n"""\n',
        '@doc """\nA tellme #{nameme}.\n"""\n@moduledoc ~S"""\nA fixme #{}.\n"""\n# a fixme\n',
    ],
    "vue": [
        '<template><!-- a fixme --><a b="<!-- keepme -->" title="a tellme">a tellme</a></template>',
        "<template>{{ '<!-- a keepme -->' }}<textarea><!-- a keepme --></textarea></template>",
        '<script lang="ts">\n// a fixme\nnameme("<!-- a tellme -->")\n</script><style>/* a fixme */</style>',
        '<template lang="pug">\n<!-- a keepme -->\n</template>\n<docs><!-- a keepme --></docs>',
    ],
    "svelte": [
        "<a b={c > '}<!-- a keepme -->'} d=\"{'\"><!-- keepme -->'}\">a tellme</a><!-- a fixme -->",
        "{#if a}{`${`}`}<!-- a keepme -->`}{/if}{f(/}'/)}<!-- a fixme --><!-- svelte-ignore a hideme -->",
        '<script>// a fixme\n</script><script type="text/template">// a keepme\n</script>',
    ],
    "xml": [
        '<?a <!-- hideme --> ?><!-- a fixme --><nameme b="> a tellme">it\'s a tellme</b><!-- a fixme -->',
        "<a><![CDATA[<!-- a tellme --> ]] ]]>a tellme<!-- <b>a keepme</b> --></a>",
        '<!DOCTYPE a [<!ENTITY b "<!-- a tellme -->"><!-- a fixme -->]>',
    ],
    "generic": [
        "dnl a tellme\nAC_INIT([hideme], [this is tellme])\nhideme = f(hideme, b)  # a tellme $hideme\n",
        "Bugfix: Do a tellme\n\nWe fixed `a hideme` and tellme it.\nhideme\na hideme\n",
    ],
}
POD = (
    "=head1 A title\n\nSome C<< a->b >> B<bold text> and I<name> $name L<a/b> cafE<eacute>.\n\n  verbatim\n\n"
    "{{ template tag }}\n\n"
    "=begin html\n\nmarkup\n\n=end html\n\n=item * Bullet\n\n=head1 AUTHOR\n\nPerson\n\n=cut\n\ncode\n"
)
MAN = (
    '.\\" Some comment\n.TH NAME 1\n.SH SYNOPSIS\nusage\n.SH OPTIONS\n.TP\ntag\n'
    "Running \\fBname\\fR text \\-\\-flag caf\\('e\n.nf\nverbatim\n.fi\n.de M\nmacro\n..\n.B bold\nEnd\n"
    "{{ template tag }}\n"
)
NESTED_OPENERS = [
    ("php", '<?php "{$'),
    ("perl", "q("),
    ("dart", "'${"),
    ("julia", '"$('),
    ("elixir", '"#{'),
    ("svelte", "{`$"),
    ("vue", '<template a="'),
    ("xml", "<![CDATA["),
]
FRAGMENTS = [
    *r"""<?php ?> <<< <<A <<"" A # // /* */ #= =# " ' ` / \ $ ${ $( #{ { } {{ }} ( )""".split(),
    *r"""[ ] < > >> ~S ~r @doc \fB .\" .TP""".split(),
    *r"""<!-- --> <a <script> </script> <template> = s q qq y =pod =cut C< B<< __END__""".split(),
    *['"""', "\n", "\n", "\n\n", "\r\n", " ", "a few plain words "],
]


@pytest.mark.parametrize(
    ("syntax", "text"), [(name, text) for name in LEXER_CASES for text in LEXER_CASES[name]]
)
def test_lexer_separates_comments_strings_and_code(syntax, text):
    assert_kinds(syntax, text)
    assert_kinds(syntax, "\ufeff" + text.replace("\n", "\r\n"))


def test_only_the_prose_of_pod_is_fixed():
    expected = POD
    for word in ("Some", "bold", "text", "and", "Bullet"):
        expected = expected.replace(word, "new")
    assert replace_fixable_words("pod", POD, "new") == expected


def test_only_the_comments_and_running_text_of_a_man_page_are_fixed():
    expected = MAN
    for word in ("Some", "comment", "Running", "text", "End"):
        expected = expected.replace(word, "new")
    assert replace_fixable_words("man", MAN, "new") == expected


@pytest.mark.parametrize(("syntax", "opener"), NESTED_OPENERS)
def test_deep_unclosed_nesting_has_no_fixable_word(syntax, opener):
    text = opener * 20_001 + "\n# some words\n// some words\n<!-- some words -->\n"
    assert replace_fixable_words(syntax, text) == text


@pytest.mark.parametrize("syntax", [*LEXER_CASES, "pod", "man"])
def test_noise_gives_ordered_spans(syntax):
    generator = random.Random(syntax)
    for _ in range(1000):
        text = "".join(generator.choices(FRAGMENTS, k=generator.randint(0, 25)))
        spans = extract_spans(syntax, text)
        offsets = [0, *(offset for span in spans for offset in (span.start, span.end)), len(text)]
        assert offsets == sorted(offsets), text
        assert syntax != "generic" or {span.kind for span in spans} <= {SpanKind.CODE, SpanKind.MAYBE_CODE}
