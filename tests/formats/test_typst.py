import json

import pytest
import typst

from tests.helpers.checking import list_reasons

DOCUMENT = r"""#set heading(numbering: "1.")
#let recieve(adress, seperate: "we recieve a string") = {
  let freind = adress // we TYPO the value
  [We TYPO #freind and #seperate.]
}
#let adress = (
  recieve: 1,
)
= We TYPO a heading <recieve>
We TYPO *the mail* and _TYPO it_ in @recieve, see https://example.org/recieve now.
#recieve([we TYPO this], seperate: "my freind") and #adress.recieve; then we TYPO \#1.
- We TYPO `we recieve code` and $ x + "we recieve math" + #adress.recieve $ here.
#if adress.recieve > 0 [We TYPO one] else [We TYPO none] so we TYPO more.
#for freind in (1, 2) { [we TYPO #freind ] }
/* we TYPO /* nested */ comments */ #emph[T]oday we [TYPO it].
```py
we recieve `code`
```
#figure(caption: [We TYPO a caption], box[#let wierd = 2; we TYPO #wierd])
// #let recieve = 1
"""


def parse_document(text):
    """Return the evaluated content tree of `text`."""
    return json.loads(
        typst.query(f"#metadata[\n{text}\n] <tree>".encode(), "<tree>", field="value", one=True)
    )


def test_fix_changes_only_the_words_of_markup_and_comments(english):
    text, expected = (DOCUMENT.replace("TYPO", word) for word in ("definately", "definitely"))
    fixed = english.fix(text, syntax="typst")
    assert fixed == expected
    tree = json.dumps(parse_document(text))
    assert "definately" in tree
    assert json.dumps(parse_document(fixed)) == tree.replace("definately", "definitely")


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ('#set document(title: "How we recieve the mail")', "string"),
        ("#emph[We recieve the mail", "maybe-code"),
        ("// #emph[We recieve the mail]", "maybe-code"),
    ],
)
def test_uncertain_text_is_only_reported(english, text, reason):
    assert list_reasons(english, text, syntax="typst") == [("recieve", reason)]
