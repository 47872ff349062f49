import pytest

from speller import Finding, SpellerError
from speller.checking.checked_segment import CheckedSegment
from speller.workspace.edit_validation import create_edit
from speller.workspace.source_file import SourceFile


def test_apostrophe_that_could_end_a_quotation_is_rejected():
    file = SourceFile("a.py", "utf-8", "python")
    finding = Finding("dont", 4, 8, 1, 5, (), None, "unsure")
    assert create_edit(file, CheckedSegment("# I dont go", 0, []), finding, "don't").correction == "don't"
    with pytest.raises(SpellerError, match="could end a quotation"):
        create_edit(file, CheckedSegment("'We dont go'", 0, []), finding, "don't")


@pytest.mark.parametrize(
    ("text", "fixed"),
    [
        ("# in the the end\n", "# in the end\n"),
        ("# in the\r\n  # the end\n", "# in the\r\n  # end\n"),
        ("# in the\n# the\n", None),
    ],
)
def test_removing_a_doubled_word_keeps_its_line_break(text, fixed):
    start, end = text.index("the"), text.rindex("the") + 3
    segment, file = CheckedSegment(text, 0, []), SourceFile("a.py", "utf-8", "python")
    finding = Finding(text[start:end], start, end, 1, start + 1, (), None, "doubled")
    if fixed is None:
        with pytest.raises(SpellerError, match="two lines"):
            create_edit(file, segment, finding, "the")
    else:
        assert (
            segment._replace(findings=[create_edit(file, segment, finding, "the")]).apply_corrections()
            == fixed
        )
