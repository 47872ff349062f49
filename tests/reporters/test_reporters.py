import json

import pytest

from speller import Finding, Suggestion
from speller.checking.checked_segment import CheckedSegment
from speller.reporters.registry import REPORTERS
from speller.reporters.reporter import ReporterOptions
from speller.results import NO_MATCH, Reason
from speller.workspace.options import WorkspaceOptions
from speller.workspace.source_file import SourceFile
from speller.workspace.workspace import Workspace

TEXT = "my freind Okonjo saw the\nthe 100%\n"
SUGGESTIONS = (Suggestion("friend", 1, 0.8), Suggestion("100%", 2, 0.1), Suggestion("fiend", 2, 0.01))
TYPO = Finding("freind", 3, 9, 1, 4, SUGGESTIONS, "friend", Reason.SURE, {NO_MATCH: 0.09})
NAME = Finding("Okonjo", 10, 16, 1, 11, (), None, Reason.NAME)
DOUBLED = Finding("the\nthe", 21, 28, 1, 22, (Suggestion("the", 4, 1.0),), None, Reason.REPEATED_WORD)


def format_report(output_format, *, is_successful=True, **options):
    reporter = REPORTERS[output_format](ReporterOptions(Workspace(WorkspaceOptions()), **options))
    segment = CheckedSegment(TEXT, 0, [TYPO, DOUBLED], [NAME])
    body = reporter.format_segment(SourceFile("a,b.txt", "utf-8"), segment)
    return body + reporter.format_footer(is_successful=is_successful)


def test_text_shows_only_likely_suggestions_and_one_line_for_each_finding():
    assert (
        format_report("text")
        == "a,b.txt:1:4: freind -> friend, 100% [fixable]\na,b.txt:1:22: the the -> the\n"
    )


def test_text_explanation_merges_suppressed_words_in_text_order_and_sorts_the_vote():
    assert format_report("text", explain=True).splitlines() == [
        "a,b.txt:1:4: freind -> friend, 100% [fixable: sure]",
        "    friend 80%, 100% 10%, (none of these) 9%, fiend 1%",
        "a,b.txt:1:11: Okonjo [spared: name]",
        "a,b.txt:1:22: the the -> the [reported: doubled]",
        "    the 100%",
    ]


def test_json_includes_suppressed_words_only_in_an_explanation():
    plain = [json.loads(line) for line in format_report("json").splitlines()]
    explained = [json.loads(line) for line in format_report("json", explain=True).splitlines()]
    assert [(record["word"], record["reason"]) for record in plain] == [
        ("freind", "sure"),
        ("the\nthe", "doubled"),
    ]
    assert [record["spared"] for record in explained] == [False, True, False]
    assert explained[0] == plain[0] | {"spared": False, "contenders": {"none of these": 0.09}}


def test_github_annotation_is_percent_encoded_and_ends_on_its_first_line():
    assert format_report("github").splitlines() == [
        "::warning file=a%2Cb.txt,line=1,col=4,endColumn=9::freind -> friend, 100%25",
        "::warning file=a%2Cb.txt,line=1,col=22,endColumn=24::the the -> the",
    ]


@pytest.mark.parametrize("is_successful", [True, False])
def test_sarif_has_a_rule_a_region_and_a_fix_for_each_finding(is_successful):
    (run,) = json.loads(format_report("sarif", is_successful=is_successful))["runs"]
    typo, doubled = run["results"]
    assert run["invocations"] == [{"executionSuccessful": is_successful}]
    assert (typo["ruleId"], doubled["ruleId"], "fixes" in doubled) == ("misspelling", "doubled", False)
    assert typo["fixes"][0]["artifactChanges"][0]["replacements"][0]["insertedContent"] == {"text": "friend"}
    region = doubled["locations"][0]["physicalLocation"]["region"]
    assert region == {"startLine": 1, "startColumn": 22, "endLine": 2, "endColumn": 4}
