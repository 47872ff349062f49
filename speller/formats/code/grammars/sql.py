"""SQL, in the syntax that its common dialects share."""

from speller.formats.code.extraction import create_extractor
from speller.formats.code.grammars.common_rules import BLOCK_COMMENT
from speller.formats.code.lexer import Grammar
from speller.formats.code.rules import DelimitedRule, LineCommentRule, Rule
from speller.formats.code.tokens import TokenKind

# The rows after `COPY ... FROM stdin;` end at a line of `\.`.
_STANDARD_INPUT = r"(?i:\s++stdin\b)"
_ROWS = r"(?:(?!\\\.$).*+\n?)*+"


def _create_alternative_quote_rule(opener: str, closer: str) -> Rule:
    """Return the rule for Oracle's `q'[...]'`, with the patterns `opener` and `closer` as its brackets."""
    return Rule(
        "'",
        rf"(?i:(?<=\bq')|(?<=\bnq')){opener}",
        body=rf"(?:(?!{closer}')[\s\S])*+",
        closer=f"{closer}'",
        kind=TokenKind.RAW_STRING,
        preceded_by="qQ",
    )


_GRAMMAR = Grammar(
    Rule("--", r" ?(?i:liquibase formatted)", kind=TokenKind.AMBIGUOUS),  # its comments are directives
    LineCommentRule("--", r"(?=[\s-])", continuation=r"[\s-]"),
    Rule("--", r"""[^"'`$\n]*+$"""),
    Rule("--", body=".*", kind=TokenKind.AMBIGUOUS),  # in MySQL, a comment needs a space after the dashes
    Rule("/*", r"(?:[^*/]++|\*(?!/)|/(?!\*))*+/\*", kind=TokenKind.AMBIGUOUS),  # only some dialects nest
    DelimitedRule("/*!", "*/", TokenKind.DATA),  # code that MySQL executes
    DelimitedRule("/*+", "*/", TokenKind.DATA),  # an optimizer hint
    BLOCK_COMMENT,
    *(Rule(word, _STANDARD_INPUT, body=_ROWS, kind=TokenKind.DATA) for word in ("FROM", "from", "From")),
    _create_alternative_quote_rule(r"\[", r"\]"),
    _create_alternative_quote_rule(r"\{", r"\}"),
    _create_alternative_quote_rule(r"\(", r"\)"),
    _create_alternative_quote_rule("<", ">"),
    _create_alternative_quote_rule(r"(?P<delimiter>\S)", "(?P=delimiter)"),
    # An apostrophe inside a word is in another dialect's comment or identifier, as in `# it's` or `[it's]`.
    Rule("'", r"(?<=[^\W\d]{2}')(?=[a-z]{0,2}\b(?!['%]))", kind=TokenKind.AMBIGUOUS),
    Rule("#", r""" [^"'\n]*+["']""", kind=TokenKind.AMBIGUOUS, preceded_by=" \t\n"),
    Rule("'''", "$", kind=TokenKind.AMBIGUOUS),  # a multiline string of BigQuery
    Rule("[", r"""[^\[\]"'\n]*+\]"""),  # an identifier of SQL Server
    # Dialects disagree on whether a backslash escapes a quote, so `\'` produces an error token.
    Rule("'", body=r"(?:[^'\\]++|\\[^']|'')*+", closer="'", kind=TokenKind.RAW_STRING),
    Rule(
        "$",
        r"(?P<tag>\w*+)\$",
        body=r"(?:[^$]++|\$(?!(?P=tag)\$))*+",
        closer=r"\$(?P=tag)\$",
        kind=TokenKind.DATA,
    ),
    Rule('"', body=r'(?:[^"\\]++|\\[^"])*+', closer='"'),
    DelimitedRule("`", "`", TokenKind.PROGRAM),
)
extract_spans = create_extractor(_GRAMMAR.tokenize)
