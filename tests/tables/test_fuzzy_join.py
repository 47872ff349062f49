import re

import pytest

from speller import Speller, SpellerError
from speller.tables import fuzzy_join
from speller.tables.csv_table import parse_table
from speller.tables.fuzzy_join import FuzzyJoin
from speller.tables.matchers import NameMatcher
from speller.tables.review_file import Decisions, ReviewFile, ReviewScope
from speller.tables.table import Extension


def join_text(text):
    matcher = NameMatcher(Speller.from_words(["Acme, Ltd"]), [], None)
    join = FuzzyJoin(matcher, Decisions(ReviewFile(), matcher.find_labeled_row), 0, ReviewScope.NONE)
    table = parse_table("table.csv", text.splitlines(keepends=True), "who")
    indexes, columns = (
        [table.find_column("who")],
        table.validate_added_columns(["who_match", "who_confidence"]),
    )
    return "".join(table.format_extended(Extension(columns, join.join_rows(table.read_rows(), indexes))))


# In `expected`, {D} stands for the added column names and [D] for the added cells, with the delimiter D.
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('n,who\n007,"Acme, Ltd"', 'n,who,{,}\n007,"Acme, Ltd",[,]'),
        ("\ufeffWHO ;n\r\nAcme, Ltd;1,5\r\n", "\ufeffWHO ;n;{;}\r\nAcme, Ltd;1,5;[;]\r\n"),
        ('who\tn\nAcme, Ltd\t"a\r\n""b"""\n', 'who\tn\t{\t}\nAcme, Ltd\t"a\r\n""b"""\t[\t]\n'),
        ("Who\n\nn,who\n\n,\n1\n2,,,\n", "Who\n\nn,who,{,}\n\n,,,\n1,,,\n2,,,\n"),
        ("sep=|\nn|who\n1|Acme, Ltd\n", "sep=|\nn|who|{|}\n1|Acme, Ltd|[|]\n"),
        ("who\rAcme, Ltd\r", "who;{;}\rAcme, Ltd;[;]\r"),
        ("n,who\n", "n,who,{,}\n"),
    ],
)
def test_existing_cells_keep_their_exact_text(text, expected):
    expected = re.sub(r"\{(.)\}", r"who_match\1who_confidence", expected)
    assert join_text(text) == re.sub(r"\[(.)\]", r'"Acme, Ltd"\g<1>1.000', expected)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("n;Whom\n1;2\n", "did you mean 'Whom'"),
        ("", "the table is empty"),
        ("who,who\n", "2 columns are named"),
        ("who,who_match\n", "two columns would be named"),
        ("n,who\n1,Acme, Ltd\n", "line 2: expected 2 cells, got 3"),
        ('n,who\n1,a\n2,"b\n3,c\n', "line 3: not valid CSV"),
    ],
)
def test_malformed_table_is_rejected_with_its_cause(text, message):
    with pytest.raises(SpellerError, match=message):
        join_text(text)


def test_output_does_not_depend_on_the_cache_or_chunk_size(monkeypatch):
    text = "n;who\n" + "1;Acme Ltd\n2;\n3;Globex\n4;Acme, Ltd\n5;Initech\n" * 3
    expected = join_text(text)
    monkeypatch.setattr(fuzzy_join, "MAX_CACHED_VALUES", 2)
    monkeypatch.setattr("speller.tables.table.ROWS_PER_CHUNK", 2)
    assert join_text(text) == expected
