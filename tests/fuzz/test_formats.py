"""Every file format, on random sequences of the tokens of all formats."""

import json
import zipfile
from contextlib import suppress
from io import BytesIO
from itertools import pairwise
from pathlib import Path

import pytest

from speller import SpellerError
from speller.formats.detection import refine_syntax
from speller.formats.lines import split_lines
from speller.formats.registry import FORMATS
from tests.helpers.fuzzing import (
    PUNCTUATION,
    WHITESPACE,
    generate_randoms,
    mutate_bytes,
    mutate_json,
    mutate_text,
)

TOKENS = r"""
    // /* */ /** /// -- --[[ ]] #= =# #[ <!-- --> <? ?> <?php <% %> <![CDATA[ ]]> {{ }} {% %} {/* ${ $( #{ $$
    ''' r" r#" "# R"( )" f" b' @" $" q{ qq( s/ m/ tr/ %w[ %q( ~s( <<EOF <<~EOF <<<EOF <<'EOF' EOF =~ =>
    =pod =head1 =cut =begin =end __END__ B< C<< \n \u{ \x \N{ &amp; &#x &# <a </a> <p> <pre> <script>
    </script> <style> <template> href=" ``` ~~~ ]( ![ ]: [^ ** __ --- === +++ ... 1. |- :: .. code:: :role:`
    \begin{verbatim} \end{verbatim} \begin{ \end{ \verb| \section{ \[ \] \newcommand{ \url{ #let #set
    .TH .SH .nf .fi \fB \( msgid msgstr msgstr[0] #, fuzzy Subject: =?utf-8?q? ?= =C3 00:00:01,000 WEBVTT
    def class return import key: define endef RUN COPY stdin; #!/bin/sh #include #if
    >>> @param ---- [source] speller:ignore speller:off https://example.org/a a@b.org
""".split()
WORDS = "We recieve the mail from my freind and it's a seperate getAdress the the".split()
POOLS = [TOKENS, TOKENS, PUNCTUATION, WHITESPACE, WHITESPACE, WORDS, ["we recieve the mail", '"""']]
TEXT = "We recieve the mail.\n"
# A parser rejects or skips random tokens unless they are inside its format's envelope.
TEMPLATES = {
    "mail": 'Subject: {}\nContent-Type: multipart/mixed; boundary="b"\n\n--b\nContent-Type: text/plain; '
    "charset=utf-8\nContent-Transfer-Encoding: quoted-printable\n\n{}\n--b--\n",
    "gettext": 'msgid ""\nmsgstr "Language: en\\n"\n\n# {}\nmsgid "a"\nmsgstr "{}"\n',
    "subtitles": "1\n00:00:01,000 --> 00:00:02,000\n{}\n\n2\n00:00:03,000 --> 00:00:04,000\n{}\n",
}
ARCHIVE_MEMBERS = {
    "docx": (
        "word/document.xml",
        '<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"><w:body><w:p>'
        f"<w:r><w:t>{TEXT}</w:t><w:tab/><w:br/></w:r></w:p></w:body></w:document>",
    ),
    "odt": (
        "content.xml",
        '<d xmlns:text="urn:oasis:names:tc:opendocument:xmlns:text:1.0">'
        f'<text:p>{TEXT}<text:s text:c="2"/><text:tab/></text:p></d>',
    ),
}


def generate_tokens(random):
    return "".join(random.choice(random.choice(POOLS)) for _ in range(random.choice([3, 12, 80])))


def generate_document(random, syntax):
    first, second = generate_tokens(random), generate_tokens(random)
    if syntax == "notebook":
        cells = [{"cell_type": "markdown", "source": [TEXT, first]}, {"cell_type": "code", "source": second}]
        notebook = {"cells": cells, "metadata": {"kernelspec": {"language": "python"}}, "nbformat": 4}
        text = json.dumps(mutate_json(random, notebook), indent=1)
    else:
        text = TEMPLATES.get(syntax, "{}{}").format(first, second)
    return mutate_text(random, text, TOKENS) if random.random() < 0.7 else text


def assert_valid_spans(spans, text):
    offsets = [0, *[*(span.start, span.end) for span in spans], len(text)]
    assert all(first <= second for first, second in pairwise(offsets)), text


def assert_valid_check(speller, syntax, text):
    file_format = FORMATS[syntax]
    refine_syntax(syntax, Path("file"), text)
    assert_valid_spans(file_format.create_extractor(whole=True)(text), text)
    if file_format.supports_streaming:
        extract_spans = file_format.create_extractor()
        for line in split_lines(text):
            assert_valid_spans(extract_spans(line), line)
    expected = text
    for finding in reversed(speller.check(text, syntax=syntax)):
        if finding.correction is not None:
            assert text[finding.start : finding.end] == finding.word, text
            expected = expected[: finding.start] + finding.correction + expected[finding.end :]
    assert speller.fix(text, syntax=syntax) == expected, text
    assert len(split_lines(expected)) == len(split_lines(text)), text


@pytest.mark.parametrize("syntax", [name for name in FORMATS if name not in ARCHIVE_MEMBERS])
def test_spans_are_ordered_and_only_findings_are_changed(english, syntax):
    checked_count = 0
    for random in generate_randoms(syntax, 40):
        with suppress(SpellerError):
            assert_valid_check(english, syntax, generate_document(random, syntax))
            checked_count += 1
    assert checked_count > 0


@pytest.mark.parametrize("syntax", ARCHIVE_MEMBERS)
def test_damaged_office_document_is_read_or_rejected(syntax):
    def create_archive(content):
        stream = BytesIO()
        with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr(member_name, content)
        return stream.getvalue()

    member_name, xml = ARCHIVE_MEMBERS[syntax]
    assert "recieve" in FORMATS[syntax].read_text(BytesIO(create_archive(xml)))
    for random in generate_randoms(syntax, 200):
        for data in (mutate_bytes(random, create_archive(xml)), create_archive(mutate_text(random, xml))):
            with suppress(SpellerError):
                assert isinstance(FORMATS[syntax].read_text(BytesIO(data)), str)
