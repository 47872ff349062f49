"""The span kinds of document formats. In a case, a capital letter is a word with the kind in `KINDS`."""

import re

import pytest

from speller.formats.span import SpanKind
from tests.helpers.files import write_file
from tests.helpers.spans import extract_spans, find_match_kinds

KINDS = {
    "P": SpanKind.PROSE,
    "K": SpanKind.COMMENT,
    "R": SpanKind.REFERENCED,
    "L": SpanKind.LAYOUT,
    "M": SpanKind.MAYBE_CODE,
    "C": SpanKind.CODE,
    "X": None,
}
PLACEHOLDER = re.compile(rf"(?<![A-Z])[{''.join(KINDS)}](?![A-Za-z])")

MARKDOWN_CASES = [
    "use `a C b` and ``a ` C b``, or `a\nC b` P, `Vec`C",
    "```python\nC\n```",
    "~~~~\n~~~\nC\n~~~~",
    "P\n\n    C\n\n\tC",
    "- P\n\n  ```\n  C\n  ```\n\n    P\n\n-\tP\n\n1. P\n\n       C",
    "> ```\n> C\n> ```\n> P\n    P",
    '[P](X "a X title") ![P](<a X b>) [P](#X) [P](a_(X)) [P](\nX) [R](my M.md)',
    "[P][X] [the R] [R][] [^X] [[a R]] [P][the\nX] [the\nR]\n\n[the X]: X 'a X title'\n[a X]:\n  X",
    "see [X]\n\n[X]: target",
    "[X](https://github.com/X) [P](https://example.org/X) <https://example.org/X> http://a.b/?c&amp;X",
    '<a title="a X b"\n   X>P</a> <X> &X; X&eacute; P&nbsp;P <code>a C b</code> <b>W</b>X',
    '> <a href="a"\n> title="a X b">P</a>',
    "<!--\n\nX\n\n-->\n<!-- X --> P",
    "<pre>\n\nC\n</pre>\n\nRun <pre>\n\na C\n</pre> P",
    "Use the <pre> tag M\n\nP\n\n<pre>C</pre>",
    "---\ntitle: a R\nlayout: X\n---\nP",
    "+++\ntitle = 'a R b'\nslug = 'a X b'\n+++",
    "---\nP",
    "$$\nX\n\nX\n$$\n\n$a X b$ {{ C }} {% C %} $$ x = C + 1 $$ \\(a M b\\)",
    "$$a = C\n$$\n\nP\n\n$$\nX\n$$",
    "{% highlight ruby %}\nC\n\nC\n{% endhighlight %}\n\n\\begin{align}\nX\n\\end{align}",
    "# A R\n\nA R\n===\n\n> ## R\n\n# A P {#X}\n\n<h2>R</h2>",
    "If a<b then P\n\nUse <var-name> and P\n\nP ` P\n\nP {{ P\n\n$$\n\nP [ P\n\nif a<b then M or b>c P",
    "| a ` M | `b` |\n|---|---|\n| P ` | P |\n| P | P |",
    "- a ` P\n- b ` P",
    "\\`P \\` it costs $5, P, or $6",
    "- [ ] P\n\n[^a]: P\n\n    P\n\nterm\n:   P\n\n    P",
    '!!! X "A P"\n\n    P\n\n        C\n\n    ```\n    C\n    ```\n\n???+ tip\n    P',
    '=== "A R"\n\n    P\n\n    === "b"\n        P',
    "````{note} P\n:class: X\n\nP\n```\nC\n```\nP\n````\n\n```{code-block} c\nC\n```",
    "```{figure} X\n---\nname: X\n---\nP\n```\n\n:::X P\nP\n:::\n\n:::{math}\nC\n:::\n\n(X)=\n{X}`C`",
]
RST_CASES = [
    "use ``a C b`` and :func:`a\nC b` and X_ and |a X| and [X]_ P",
    "`a R`_ `a R <X>`_ `a P <X>`__ :ref:`a P <X>` :ref:`X` :term:`a R` _`a R` P",
    "a ` P and `P\n\nP | P | P",
    "P::\n\n    a C b\n\n  a C b\n\nP\nP\nP::\n\n\tC",
    "P::\n\n> a C\n> C",
    "- P::\n\n    C\n\n  P\n- P",
    ".. code-block:: C\n   :name: X\n   :caption: A P\n\n   a C b",
    ".. code::\n   C\n\n   C",
    ">>> a C b\nC\n\n- >>> a C b",
    ".. _X: X\n.. a X\n\n   X\n\n..\n\n   P",
    ".. note:: P::\n\n      a C b\n\n   P",
    ".. NOTE::\n   P\n\n   .. warning:: P\n      P\n\n      .. code::\n\n         C\n\n      P",
    ".. figure:: C\n   :alt: a P\n   :name: a\n      X\n\n   P\n\n.. [1] P\n   P\n.. [#X] P",
    ".. py:function:: f(C)\n                 f(C, b)\n\n   P\n\n   :param X: a P\n      P\n   :type X: a C",
    ".. unheard-of:: C\n\n   M\n\nP",
    ".. glossary::\n   :sorted:\n\n   a R\n      P",
    ":Status: M\n:Summary: a P",
    "-f X  P\n\nM : M\n    P",
    "Why the L:\n==============\nP\n\n==============\n A L.\n==============\n\nP\n\n----\n\nP",
    "+--------------+\n| L            |\n+--------------+\n\nP",
    "=============  ===\nfirst          L\n\nthe L.         row.\n=============  ===",
    ".. list-table:: P\n\n   * - P\n     - P",
]
LATEX_CASES = [
    "\\section[X]{P}\\label{X} P~\\cite[X]{X} \\eqref{X} \\emph{P \\textbf{P}} ``P''",
    "$a X b$ P $$X$$ \\(X\\) \\[ X \\] \\$ P \\begin{align*} X \\end{align*}",
    "a $ M\n\nP",
    "\\verb|a C| P \\lstinline{C} \\mintinline{X}|C| \\texttt{C} {\\tt C} \\url{a%X} P \\href{X}{P}",
    "\\begin{verbatim}\n$ C {\n\\end{verbatim}\nP\n\\begin{lstlisting}[a]\nC\n\\end{lstlisting}",
    "\\unheard[M]{M}{\\emph{M}} P \\begin{unheard} M \\end{unheard} P",
    'X\\"oX X\\"{o}X X{\\"o}X X\\-X X\\c{c}X X\\_X X\\textbf{a}X P',
    "P % K $ M\nP \\% P\n% !TeX X",
    "\\newcommand{\\a}[1]{X} P \\def\\a#1{X} P \\input X \\includegraphics[X]{X}",
    "\\begin{tabular}{X} P & P \\\\ \\multicolumn{2}{X}{P} \\end{tabular}",
    "\\MakeShortVerb{\\|}\n\n\\item[M] P |a C b| P",
    "<<C, echo=TRUE>>=\nC $\n@\nP \\Sexpr{C}",
    "\\usepackage{X}\nM\n\\title{P}\n\\begin{document}\nP",
]
HTML_CASES = [
    '<!doctype X><title>P</title><p class="X">P<br>P</p><p>P</p><!-- X --><img alt="a R" src="X">',
    "<script>a = {{}; '<p>C'</script>P}}<style>C</style><pre><b>C</b><pre></pre>C</pre>P <kbd>C</kbd>",
    "<textarea>C</textarea>P<div translate=no><div>C</div>C</div>P<div class='a highlight'>C</div>",
    "<p>a $$ P</p><pre>$$ C</pre>",
    "<b>W</b>X X<i></i>X X&eacute;X P&nbsp;P &amp; P <b>P</b>",
    '{{ C }} P {% if a > X %} <a {% if "X" %}b{% endif %}>P</a> <?php C ?> <%= C %> \\( C \\)',
    "{% blocktrans %}R{% endblocktrans %} P",
    '<select><option>R<option value="a">P<option>R</select>',
]
MDX_CASES = [
    "import {C} from 'C'\nexport const C = {\n\n  a: `\n\nC`,\nC: 1\n}\n\nP {C + '}' + C} P",
    '<Tabs X={[{a: () => "X"}]}\n\n  b="X">\n\n    P\n\n    ```\n    C\n    ```\n</Tabs>',
    "{a}\nexport const C =\n\nC\n\nimport a P",
    "{/* C's */} P `{` P <code>C</code>\n\n# R",
]
QUARTO_CASES = [
    "```{r X}\nC\n```\n\nP `r C` [@R] {{< C >}}\n\n::: {.X}\nP\n:::",
    "+-----+\n| L   |\n+-----+\n\n L   b\n---  ---\n L   c",
    "-------\nL  a\n--- ---\nL  b\n\nL  c\n-------",
]
ASCIIDOC_CASES = [
    "= A R\n:X: X\n\n[[X]]\n== A P\n\n[#X]\n== P\n\nL\n--------",
    "[source,X]\n----\nC\n\nC\n----\n\n....\nC\n....\n\n[source]\nC\nC\n\n C\nC\n\n////\nX\n////\n// X",
    "P `a C` +C+ pass:[X] {X} <<X>> <<X,P>> link:X[P] https://a.b/X[P] kbd:[X] [.X]#P# [[X]] a ` P",
    ".P\n====\nNOTE: P\n====\n\n* P\n  P\n** P\n\nimage::X[X]\ninclude::X[]\n\n|===\n| P | P\n|===",
    "[verse]\nM\n\nterm::\n\n  P",
    '[cols="1,m"]\n|===\n| M\n|===',
]
CASES = {
    "markdown": MARKDOWN_CASES,
    "rst": RST_CASES,
    "latex": LATEX_CASES,
    "html": HTML_CASES,
    "mdx": MDX_CASES,
    "quarto": QUARTO_CASES,
    "asciidoc": ASCIIDOC_CASES,
}


def assert_kinds(syntax, case, *, prefix="", line_break="\n", whole=True):
    text = prefix + PLACEHOLDER.sub("wordword", case).replace("\n", line_break)
    letters = {kind: letter for letter, kind in KINDS.items()}
    matches = find_match_kinds("wordword", text, extract_spans(syntax, text, whole=whole))
    actual_letters = (letters[kind] for _, kind in matches)
    assert PLACEHOLDER.sub(lambda _: next(actual_letters), case) == case


@pytest.mark.parametrize(("syntax", "case"), [(name, case) for name in CASES for case in CASES[name]])
def test_words_have_expected_kinds_with_any_line_break(syntax, case):
    assert_kinds(syntax, f"{case}\n\nP\n")
    assert_kinds(syntax, f"{case}\n\nP", prefix="\ufeff", line_break="\r\n")
    assert_kinds(syntax, f"{case}\n\nP\n", line_break="\r")


@pytest.mark.parametrize(
    ("syntax", "case"),
    [
        ("markdown", "P.\nP `a M\nC b` P\n\nP ` M.\nM\n\nP."),
        ("markdown", "If a<b then M.\nM\n\nP [the R.\nR] P\n\nA R\n===\n\nP"),
        ("markdown", "P <pre> M.\n\nM.\nC</pre> P\n\n```\nC\n```\n- P"),
        (
            "rst",
            "Why the L:\n==========\n\nL\nP ``M\nC`` P::\n\n  C\n\n- P\n\n.. only:: a\n\n   L\n   ====\n\nP",
        ),
    ],
)
def test_stream_makes_text_report_only_if_it_needs_lookahead(syntax, case):
    assert_kinds(syntax, case, whole=False)


@pytest.mark.parametrize(
    ("syntax", "text"),
    [
        ("markdown", "# Instalation\n\nSee [this](#instalation)."),
        ("markdown", "[the\nlibary]\n\n[the libary]: x.html"),
        ("markdown", "Run <pre>\n\nteh libary\n</pre>"),
        ("rst", "Why the libary:\n===============\n\n|teh libary|::\n\n> teh libary"),
        ("mdx", "export const lenght = 1"),
        ("quarto", "```{r}\nlenght\n```"),
        ("asciidoc", "[[instalation]]\n== Setup"),
        ("latex", "\\label{instalation} \\mine{the libary}"),
        ("html", "<select><option>the libary</select>"),
    ],
)
def test_fix_changes_only_the_prose(english, syntax, text):
    assert english.fix(f"{text}\n\nSee my freind.\n", syntax=syntax) == f"{text}\n\nSee my friend.\n"


@pytest.mark.parametrize(
    "code",
    [
        '<script><!--\nwrite("<script></script> the libary <script></script> the libary")\n--></script>',
        "<script><!-- <script> --> the libary</script>",
        "<svg><style/></svg>",
    ],
)
def test_html_code_element_ends_where_a_browser_ends_it(list_findings, code):
    assert list_findings(write_file("a.html", f"<p>my freind</p>{code}<p>I recieve it</p>"))[1:] == [
        f"a.html:{code.count('\n') + 1}:recieve"
    ]
