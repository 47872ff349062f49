import pytest

from speller.checking.masking import mask_text
from speller.formats.span import Span, SpanKind


@pytest.mark.parametrize(
    ("text", "spans", "ignored", "expected"),
    [
        ("plain text", [(0, 5, "prose"), (5, 10, "layout")], [], "plain text"),
        ("<b>bold</b>", [(3, 7, "prose")], [], "   bold    "),
        ("`code`s", [(0, 6, "code"), (6, 7, "prose")], [], "0    0s"),
        ("a\nb c;# d", [(0, 6, "program"), (8, 9, "comment")], [], "0   \n0  d"),
        ("x", [(0, 1, "code")], [], "0"),
        ("one\ntwo six", [(0, 11, "prose")], [(2, 7), (0, 3)], "000000\n six"),
    ],
)
def test_masking_hides_all_but_prose_and_preserves_offsets(text, spans, ignored, expected):
    assert (
        mask_text(text, [Span(start, end, SpanKind(kind)) for start, end, kind in spans], ignored).text
        == expected
    )


def test_markup_and_ignored_text_have_no_kind():
    masked = mask_text("abcdef", [Span(1, 2, SpanKind.CODE), Span(2, 5, SpanKind.PROSE)], [(3, 4)])
    assert [masked.get_kind(offset) for offset in range(6)] == [None, "code", "prose", None, "prose", None]
