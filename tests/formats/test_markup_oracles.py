"""Property tests on seeded random documents, with reference parsers as oracles."""

import io
import re
from itertools import product
from random import Random

import html5lib
import pytest
from docutils.core import publish_doctree
from markdown_it import MarkdownIt

from speller.formats.registry import get_format
from speller.formats.span import Span, SpanKind
from tests.helpers.spans import (
    FIXABLE_KINDS,
    MARKUP_SYNTAXES,
    STREAMING_SYNTAXES,
    extract_spans,
    find_match_kinds,
)

WORD = "qz[a-y]{3}"
COMMONMARK = MarkdownIt().enable("table")

MARKDOWN_PREFIXES = ["", "", "", "", "> ", "- ", "1. ", "7) ", "  ", "   ", "    ", "      ", "\t", "# "]
MARKDOWN_BLOCKS = ["W", "W", "W W.", "", "", "", "```", "~~~", "~~~ W", "---", "==="]
MARKDOWN_LINES = [
    *(
        "a `b W c` W",
        "[W](W) *W*",
        "<i a='b W c'>W</i> a",
        "W ` W",
        "W `` W",
        "1<b W",
        "a [W",
        "W] a",
        "[S] W",
    ),
    *("[W][S]", "[W](", 'W "W")', "![W `W`](<W W>)", "a <i", "a='W'>W", "\\` W", "a <!-- W", "W --> W"),
]
RST_PREFIXES = ["", "", "", "", "  ", "   ", "      ", "- ", "#. ", ":a W: ", ".. note:: ", ".. [1] ", "| "]
RST_LINES = [
    *("W", "W W.", "W::", "::", "", "", "", "", "=====", "-----------", "> W", ">>> W", ".. code::", ".. W"),
    *("``a W", "W`` W", "`a W` W", "`a S`_", "S_ W", "|a S|", "`W <W>`__", "*W* W", "a ` W", ":sub:`W`"),
    *("\n+-------+\n| W |\n+-------+\n", "\n===== =====\nW W\n\nW W\n===== =====\n", "\n.. _a S: W"),
]
HTML_FRAGMENTS = [
    *("W", " W ", " ", "\n", "<p>", "</p>", "<b>", "</b>", "<div>", "</div>", "<code>", "</code>", "<pre>"),
    *("</pre>", "<script>", "</script>", "<!--", "-->", "<a href='W'>", "</a>", "<a b='", "'>", "<", ">"),
    *("&amp;", "&", "<br>", "<textarea>", "</textarea>", "<code/>"),
]


def fill_template(template):
    """Replace each W in `template` with a unique word, and every S with one shared word."""
    names = ("qz" + "".join(letters) for letters in product("abcdefghij", repeat=3))
    return re.sub("W", lambda _: next(names), template).replace("S", "qzyyy")


def generate_lines(random, prefixes, bodies, max_prefix_count):
    rows = (
        "".join(random.choices(prefixes, k=random.randint(0, max_prefix_count))) + random.choice(bodies)
        for _ in range(6)
    )
    return "\n".join(["a.", "", *rows, ""])


def generate_markdown(random):
    while True:
        text = generate_lines(random, MARKDOWN_PREFIXES, 2 * MARKDOWN_BLOCKS + MARKDOWN_LINES, 2)
        # Within a list or a quote, markdown-it lets these end a paragraph, though CommonMark does not.
        if not re.search(r"(    |\t)(```|~~~|---|# |> |- |1\. |7\) )", text):
            return fill_template(text + "\n[S]: target\n")


def parse_markdown(text):
    """Return the tree of `text` without its prose, and the prose."""
    tree, prose = [], []
    for block in COMMONMARK.parse(text):
        pending = [block]
        while pending:
            token = pending.pop()
            pending += reversed(token.children or [])
            if token.type == "text":
                prose.append(token.content)
            elif token.type != "html_block":
                content = "" if token.children is not None else token.content
                tree.append((token.type, token.tag, token.attrs, token.info, content))
    return tree, " ".join(prose)


def generate_rst(random):
    return fill_template(
        generate_lines(random, RST_PREFIXES, RST_LINES, 1) + "\n.. _S: a\n.. |a S| replace:: a\n"
    )


def parse_rst(text):
    settings = {"warning_stream": io.StringIO(), "halt_level": 5, "report_level": 2, "_disable_config": True}
    tree, verbatim = [], ("literal", "literal_block", "doctest_block", "comment", "title_reference")
    for node in publish_doctree(text, settings_overrides=settings).findall():
        if node.tagname != "#text":
            node.attributes.pop("name", None)  # the text of a link
            tree.append((node.tagname, node.attributes, node.astext() if node.tagname in verbatim else ""))
    return tree, settings["warning_stream"].getvalue()


def generate_html(random):
    return fill_template("".join(random.choices(HTML_FRAGMENTS, k=12)))


def parse_html(text):
    tree = []
    for node in html5lib.parse(text, namespaceHTMLElements=False).iter():
        is_verbatim = node.tag in ("code", "pre", "script", "textarea")
        tree.append((node.tag, node.attrib, "".join(node.itertext()) if is_verbatim else ""))
    return tree, ""


ORACLES = {
    "markdown": (generate_markdown, parse_markdown, 1500),
    "rst": (generate_rst, parse_rst, 600),
    "html": (generate_html, parse_html, 1000),
}


def generate_documents(syntax, seed):
    """Yield random documents and their trees, except those for which docutils gives a warning."""
    generate, parse, count = ORACLES[syntax]
    random = Random(seed)
    for _ in range(count):
        tree, warnings = parse(text := generate(random))
        if syntax != "rst" or not warnings:
            yield text, tree


def replace_words(text, spans, replacement):
    for word, kind in reversed(list(find_match_kinds(WORD, text, spans))):
        if kind in FIXABLE_KINDS:
            text = text[: word.start()] + replacement + text[word.end() :]
    return text


@pytest.mark.parametrize("syntax", ORACLES)
def test_replacing_every_fixable_word_keeps_the_tree(syntax):
    changed_count = 0
    for index, (text, tree) in enumerate(generate_documents(syntax, 1)):
        replacement = ("ab", "a longer-one's")[index % 2]
        span_lists = [extract_spans(syntax, text, whole=whole) for whole in (True, False)]
        for fixed_text in {replace_words(text, spans, replacement) for spans in span_lists}:
            assert ORACLES[syntax][1](fixed_text)[0] == tree, text
            changed_count += fixed_text != text
    assert changed_count > 100


@pytest.mark.parametrize("syntax", ORACLES)
def test_fix_keeps_the_tree(english, syntax):
    generate, parse, _ = ORACLES[syntax]
    random, changed_count = Random(2), 0
    for _ in range(500):
        text = re.sub(WORD, lambda word: "recieve" if word[0] == "qzyyy" else "definately", generate(random))
        tree, warnings = parse(text)
        if syntax != "rst" or not warnings:
            fixed_text = english.fix(text, syntax=syntax)
            assert parse(fixed_text)[0] == tree, text
            changed_count += fixed_text != text
    assert changed_count > 10


def test_markdown_hides_no_prose():
    for text, _ in generate_documents("markdown", 3):
        prose = set(re.findall(WORD, parse_markdown(text)[1])) - {"qzyyy"}
        # The pattern starts inside a word, because the word may be adjacent to code.
        kinds = find_match_kinds("z(?=([a-y]{3}))", text, extract_spans("markdown", text))
        assert prose <= {f"qz{word[1]}" for word, kind in kinds if kind not in (None, SpanKind.CODE)}, text


FRAGMENTS = [
    *"`$<>[]{}()|_*\\%&#:@+=~\"' \t\n\n\n\r\ufeffaé",
    *("```", "---", "- ", "> ", "    ", "::", ".. ", ".. note:: ", "{{", "}}", "<pre>", "</pre>", "<!--"),
    *("<a ", "<![", "\\begin{a}", "\\verb", "\\emph{", "\\ref", "import ", "!!! a ", "]: ", "](", "===="),
    *("word ", "\r\n", "&amp;"),
]


@pytest.mark.parametrize("syntax", ["text", *MARKUP_SYNTAXES])
def test_any_text_gives_ordered_spans(syntax):
    random = Random(4)
    for _ in range(1500):
        text, previous_end = "".join(random.choices(FRAGMENTS, k=random.randint(0, 25))), 0
        for span in extract_spans(syntax, text):
            assert previous_end <= span.start < span.end <= len(text), text
            previous_end = span.end


@pytest.mark.parametrize("syntax", STREAMING_SYNTAXES)
def test_stream_spans_do_not_depend_on_block_boundaries(syntax):
    random = Random(5)
    for _ in range(500):
        text = "".join(random.choices(FRAGMENTS, k=25))
        extract, offset, spans = get_format(syntax).create_extractor(), 0, []
        for line in text.splitlines(keepends=True):
            spans += [Span(offset + span.start, offset + span.end, span.kind) for span in extract(line)]
            offset += len(line)
        single_block_spans = extract_spans(syntax, text, whole=False)
        assert [kind for _, kind in find_match_kinds("(?s).", text, spans)] == [
            kind for _, kind in find_match_kinds("(?s).", text, single_block_spans)
        ], text
