"""Makefiles. Recipes go to the shell unchanged and `define` keeps its lines, so neither has comments."""

from speller.formats.code.extraction import create_extractor
from speller.formats.code.grammars.common_rules import BACKSLASH_ESCAPE
from speller.formats.code.lexer import Grammar
from speller.formats.code.rules import LineCommentRule, Rule
from speller.formats.code.tokens import TokenKind

_REST_OF_LINE = r"(?:[^\\\n]++|\\[\s\S])*+"
_GRAMMAR = Grammar(
    BACKSLASH_ESCAPE,
    Rule("\t", body=_REST_OF_LINE, preceded_by="\n"),
    Rule(".RECIPEPREFIX", kind=TokenKind.AMBIGUOUS),
    # A nested `define` ends the body without the closer, which produces an error token.
    Rule(
        "define",
        r"(?<!\Sdefine)[ \t].*+\n",
        body=r"(?:(?! *+(?:endef|define)(?![^\s#]))(?:.*\\\n)*+.*+\n)*+",
        closer=" *+endef",
    ),
    Rule("$", "[({]", body=_REST_OF_LINE),
    Rule(";", body=_REST_OF_LINE),
    LineCommentRule("#", indent=" "),
)
extract_spans = create_extractor(_GRAMMAR.tokenize)
