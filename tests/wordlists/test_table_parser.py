import pytest

from speller.wordlists.wordlist import UNCOUNTED
from tests.helpers.wordlists import load_list

EXPECTED_ENTRIES = {"apple": 30, "café": 20, "New York": 10}


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", "apple\t30\ncafé\t20\nNew York\t10\n"),
        ("a.txt", "\ufeffapple\t30\r\n\r\n  café \t 20\r\nNew\u00a0 York\t10\r\napple\t30"),
        ("a.txt", "# fruit\rapple\t30 # and more\rcafe\u0301\t20\rNew York\t10\r"),
        ("a.txt", "apple 30\ncafé 20\nNew York 10\n"),
        ("a.tsv", "word\tcount\napple\t30\ncafé\t20\nNew York\t10\n"),
        ("a.tsv", '"apple"\t"30"\n"café"\t"20"\n"New York"\t"10"\n'),
        ("a.csv", "apple,30\ncafé,20\nNew York,10\n"),
        ("a.CSV", '\ufeff"Wort";"Zahl"\r\n"apple";30\r\ncafé;20\r\n;\r\n"New York";"10"\r\n'),
        ("a.csv", "sep=|\nword|count\napple|30\ncafé|20\nNew York|10\n"),
        ("a.csv", "Our words,\n,\nword,count\napple,30\ncafé,20\nNew York,10\n"),
        ("a.csv", "Our words\nFruit,Frequency\napple,30\ncafé,20\nNew York,10\nTotal,60\n"),
        ("a.csv", "# ours\napple,30\n#unused\ncafé,20\nNew York,10\n,60\n"),
        ("a.csv", "id,name,country,population\n7,apple,UK,30\n8,café,FR,20\n9,New York,US,10\n"),
        ("a.csv", "Group,Figures\nword,count\napple,30\ncafé,20\nNew York,10\n"),
        ("a.csv", ",count,word\n0,30,apple\n1,20,café\n2,10,New York\n"),
        ("a.tsv", "Our words\n\nword\tcount\tnote\napple\t30\tred\ncafé\t20\nNew York\t10\n"),
    ],
)
def test_equivalent_file_formats_give_the_same_entries(name, content):
    assert load_list(name, content).entries == EXPECTED_ENTRIES


@pytest.mark.parametrize(
    "content",
    [
        "name,id\nLeeds,1001\nLewes,9\n",
        "Town;Postcode\nLeeds;1001\nLewes;9\nTotal;2\n",
        "id,city\n1001,Leeds\n9,Lewes\n",
        "name,county,founded\nLeeds,Yorkshire,1207\nLewes,Sussex,\n",
        "City\nLeeds\nLewes\n",
        "Company Name\nLeeds\nLewes\n",
        "Our offices\n\nCity\nLeeds\nLewes\n",
        "Leeds\nLewes\n",
    ],
)
def test_columns_other_than_entries_and_counts_are_ignored(content):
    assert load_list("a.csv", content).entries == {"Leeds": UNCOUNTED, "Lewes": UNCOUNTED}


@pytest.mark.parametrize(
    ("content", "entries"),
    [
        ("#1 Dad,3\napple,4\n", {"#1 Dad": 3, "apple": 4}),
        ("apple,3\npear,4\ntotal,50\n", {"apple": 3, "pear": 4, "total": 50}),
        ("name\nA; B\nC, D\nE\nF\n", dict.fromkeys(["A; B", "C, D", "E", "F"], UNCOUNTED)),
        ("city\ntown\nname\n", dict.fromkeys(["city", "town", "name"], UNCOUNTED)),
        ("name\nLeeds\nCity\nEly\n", dict.fromkeys(["Leeds", "City", "Ely"], UNCOUNTED)),
    ],
)
def test_entries_that_resemble_comments_headers_or_totals_are_kept(content, entries):
    assert load_list("a.csv", content).entries == entries
