import pysrt
import pytest
import webvtt

SUBRIP = """\ufeff1
00:00:01,000 --> 00:00:02,500
{\\an8}<i>We TYPO the mail.</i>
- Do you <font face="my adress font">TYPO</font> it?

2
00:00:03,000 --> 00:00:04,000 X1:40 X2:600 Y1:20 Y2:50
They <b>T</b>oday\\NTYPO nothing.
"""
WEBVTT = """WEBVTT we recieve this title

STYLE
::cue(.adress) { color: white }

NOTE we recieve this comment
on two seperate lines

we recieve this identifier
00:01.000 --> 00:02.500 align:start region:adress
<v my freind>We TYPO the <c.adress>mail</c> &amp; more.
<00:02.000>TYPO it now, caf&eacute;
"""


def parse_subrip(text):
    return [(cue.index, cue.start, cue.end, cue.position, cue.text) for cue in pysrt.from_string(text)]


def parse_webvtt(text):
    document = webvtt.from_string(text)
    cues = [(cue.identifier, cue.start, cue.end, cue.raw_text, cue.comments) for cue in document]
    return [style.text for style in document.styles], cues


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(("template", "parse"), [(SUBRIP, parse_subrip), (WEBVTT, parse_webvtt)])
def test_fix_changes_only_the_words_of_cues(english, template, parse, newline):
    text, expected = (
        template.replace("TYPO", word).replace("\n", newline) for word in ("recieve", "receive")
    )
    fixed = english.fix(text, syntax="subtitles")
    assert parse(fixed) == parse(expected) != parse(text)
    assert fixed == expected
    assert len(english.check(text, syntax="subtitles")) == template.count("TYPO")
