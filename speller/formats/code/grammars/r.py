"""R."""

from speller.formats.code.extraction import create_extractor
from speller.formats.code.grammars.common_rules import create_string_rule
from speller.formats.code.lexer import Grammar
from speller.formats.code.rules import LineCommentRule, Rule
from speller.formats.code.tokens import TokenKind


def _create_raw_string_rule(quote: str) -> Rule:
    pattern, closer = rf"(?<=\b[rR]{quote})(?P<dashes>-*+)[(\[{{]", rf"[)\]}}](?P=dashes){quote}"
    return Rule(
        quote,
        pattern,
        body=rf"(?:(?!{closer})[\s\S])*+",
        closer=closer,
        kind=TokenKind.RAW_STRING,
        preceded_by="rR",
    )


_GRAMMAR = Grammar(
    LineCommentRule("#"),
    *map(_create_raw_string_rule, "\"'"),
    create_string_rule('"', is_multiline=True),
    create_string_rule("'", is_multiline=True),
    Rule("`", r"[^`\n]*+`"),
    Rule("%", r"[^%\n]*+%"),
)
extract_spans = create_extractor(_GRAMMAR.tokenize)
