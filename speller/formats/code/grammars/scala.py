"""Scala: the grammar of Kotlin, but only a string with a prefix is interpolated."""

from speller.formats.code.extraction import create_extractor
from speller.formats.code.grammars.kotlin import create_grammar
from speller.formats.code.rules import Rule
from speller.formats.code.tokens import TokenKind

_XML_LITERAL = Rule("<", r"(?=[^\W\d]|[!?])", kind=TokenKind.AMBIGUOUS, preceded_by=" \t\n({>")

extract_spans = create_extractor(create_grammar(r"\W", _XML_LITERAL).tokenize)
