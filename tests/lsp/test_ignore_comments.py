import ast
import tomllib

import pytest
import yaml

from speller.lsp.ignore_comments import create_ignore_comments
from tests.helpers.data import REPOSITORY_ROOT

NEXT_LINE, THIS_LINE = "speller:ignore-next-line", "speller:ignore"


# The expected insertions are between « and ».
INSERTION_CASES = [
    ("python", f"if x:\n«    # {NEXT_LINE}\n»    y = 1  # my freind\n"),
    ("python", f"\ufeff«# {NEXT_LINE}\r\n»# my freind\r\n"),
    ("python", f'def f():\n«    # {NEXT_LINE}\n»    """Ask my freind.\n    """\n'),
    ("python", f'def f():\n    """Ask.\n\n    Ask my freind."""«  # {THIS_LINE}»\n'),
    ("python", 'def f():\n    """Ask.\n\n    Ask my freind.\n    """\n'),
    ("python", 'x = """\nask my freind about it\n"""\n'),
    ("python", 'x = f"""{y}\nask my freind about it\n"""\n'),
    ("python", f'x = 1 + \\\n    len("ask my freind about it")«  # {THIS_LINE}»\n'),
    ("python", 'x = 1 + \\\n    len("ask my freind about it") + \\\n    2\n'),
    ("python", f"# Ask my freind.« {THIS_LINE}»\n# coding: latin-1\n"),
    ("javascript", f"// @ts-ignore\nf(); // my freind« {THIS_LINE}»\n"),
    ("javascript", "x = `\nask my freind about it\n`;\n"),
    ("javascript", "x = <p>\n  ask my freind about it\n</p>;\n"),
    ("c", f"«/* {NEXT_LINE} */\n»int x; /* my freind */\n"),
    ("c", f"/*\n * Ask my freind.« {THIS_LINE}»\n */\n"),
    ("c", "#define X \\\n  /* my freind */ \\\n  1\n"),
    ("shell", "cat <<END\nask my freind about it\nEND\n"),
    ("make", f"«# {NEXT_LINE}\n»x = 1 # my freind\n"),
    ("make", "define X\n# ask my freind about it\nendef\n"),
    ("yaml", f"a:\n«  # {NEXT_LINE}\n»  b: 1 # my freind\n"),
    ("yaml", "a: |\n  one\n  ask my freind about it\n  two\n"),
    ("yaml", "a: one two\n  ask my freind about it\n  two\n"),
    ("toml", 'a = """\nask my freind about it\n"""\n'),
    ("json", '{"a": "ask my freind about it"}\n'),
    ("text", "my freind\n"),
    ("markdown", f"- one\n  my freind« <!-- {THIS_LINE} -->»  \n  two\n"),
    ("markdown", f"my freind is« <!-- {THIS_LINE} -->»\\\ntwo\n"),
    ("markdown", f"| my freind« <!-- {THIS_LINE} -->» |\n|---|\n"),
    ("markdown", f"«<!-- {NEXT_LINE} -->\n»# Ask my freind\n"),
    ("markdown", f"Ask my freind«<!-- {THIS_LINE} -->»\n===\n"),
    ("markdown", "my freind `a\nb`\n"),
    ("markdown", "my freind [a](\nb)\n"),
    ("markdown", "---\ntitle: Ask my freind\n---\n"),
    ("mdx", f"my freind« {{/* {THIS_LINE} */}}»\n"),
    ("html", f"<p>my freind«<!-- {THIS_LINE} -->»\n</p>\n"),
    ("html", f"<p>my freind</p>«<!-- {THIS_LINE} -->»\n"),
    ("html", '<img alt="my freind\nand I">\n'),
    ("html", "<title>\nmy freind\n</title>\n"),
    ("html", "<!--\nmy freind\n-->\n"),
    ("latex", f"One\n«% {NEXT_LINE}\n»my freind\n"),
    ("asciidoc", f"One\n«// {NEXT_LINE}\n»my freind\n"),
    ("rst", "One.\n\n«.. speller:off\n\n»Ask\nmy freind.\n«\n.. speller:on\n»\nTwo.\n"),
    ("rst", "Ask my freind::\n\n    code\n"),
    ("rst", "Ask my freind\n=============\n"),
    ("rst", "- one\n\n- my freind\n"),
]


def insert_comments(text, syntax, offset):
    for position, comment in sorted(create_ignore_comments(text, syntax, offset), reverse=True):
        text = text[:position] + comment + text[position:]
    return text


@pytest.mark.parametrize(("syntax", "marked"), INSERTION_CASES)
def test_comment_is_inserted_where_it_is_safe_and_suppresses_the_finding(english, syntax, marked):
    parts = marked.replace("»", "«").split("«")
    old, new = "".join(parts[::2]), "".join(parts)
    assert insert_comments(old, syntax, old.index("freind")) == new
    if new != old:
        before, after = (english.checker().findings([item], syntax, whole=True) for item in (old, new))
        assert ([item.word for item in before], list(after)) == (["freind"], [])


YAML_TEXT = "a: one\n  two\nb:\n  - 'x\n    y'\n  - [1,\n    2]\nc: >\n  p\n\n  q\nd:\n  plain\n  words\n"


@pytest.mark.parametrize(
    ("syntax", "text", "parse"),
    [
        (
            "python",
            (REPOSITORY_ROOT / "speller/storage/atomic_write.py").read_text("utf-8"),
            lambda text: ast.dump(ast.parse(text)),
        ),
        (
            "python",
            'x = f"""{\n1\n}\na\n""" \\\n  "b"\ny = (\n"c"\n"d")\n',
            lambda text: ast.dump(ast.parse(text)),
        ),
        ("toml", (REPOSITORY_ROOT / "pyproject.toml").read_text("utf-8"), tomllib.loads),
        ("yaml", YAML_TEXT, yaml.safe_load),
    ],
    ids=["python", "strings", "toml", "yaml"],
)
def test_comment_on_any_line_preserves_the_parsed_document(syntax, text, parse):
    starts = [offset + 1 for offset, letter in enumerate(text[:-1]) if letter == "\n"]
    changed = {insert_comments(text, syntax, offset) for offset in starts} - {text}
    assert len(changed) > 1
    assert [item for item in changed if parse(item) != parse(text)] == []
