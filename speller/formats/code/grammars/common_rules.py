"""Rules and modes that several languages share."""

from speller.formats.code.lexer import Mode
from speller.formats.code.rules import DelimitedRule, LineCommentRule, Rule
from speller.formats.code.tokens import TokenKind
from speller.formats.patterns import LazyPattern

BACKSLASH_ESCAPE = Rule("\\", r"[\s\S]")
BLOCK_COMMENT = DelimitedRule("/*", "*/", TokenKind.BLOCK_COMMENT)
C_COMMENTS = (LineCommentRule("//"), BLOCK_COMMENT)
# Any other single quote is a lifetime, a digit separator or part of an #error message.
CHARACTER_LITERAL = Rule("'", r"(?:[^\\'\n]|\\.[\w{}]{0,10})'", kind=TokenKind.DATA)
# A `#` starts a comment only at the start of the text or after whitespace.
SPACED_HASH_COMMENT = LineCommentRule("#", r"(?<!\S#)")
_REGEX_LITERAL = LazyPattern(r"/(?:[^\\/\[\n]|\\.|\[(?:[^\\\]\n]|\\.){0,200}+\]?){0,200}+/.?")
_DELIMITER = LazyPattern(r"""["'`#]|/[/*]""")


def may_hide_delimiter(text: str, offset: int) -> bool:
    """Return whether reading the `/` at `offset` as a regular expression changes the strings or comments."""
    regex = _REGEX_LITERAL.match(text, offset)
    return regex is not None and _DELIMITER.search(regex[0], 1) is not None


def create_string_rule(
    quote: str, *, pattern: str = "", preceded_by: str = "", is_raw: bool = False, is_multiline: bool = False
) -> Rule:
    """Return a rule for a string between two `quote` delimiters. A triple-quoted string is multiline."""
    return DelimitedRule(
        quote,
        quote,
        TokenKind.RAW_STRING if is_raw else TokenKind.STRING,
        pattern=pattern,
        preceded_by=preceded_by,
        has_escapes=not is_raw,
        is_multiline=is_multiline or len(quote) > 1,
    )


def create_nested_comment_rule(opener: str) -> Rule:
    """Return the rule for a block comment between the two characters of `opener` and their reverse.

    One level of nesting is supported. Deeper nesting is rare, and produces an error token.
    """
    first, second = (f"[{char}]" for char in opener)
    text, closer = f"[^{opener}]++|{second}(?!{first})|{first}(?!{second})", second + first
    body = f"(?:{text}|{first}{second}(?:{text})*+{closer})*+"
    return Rule(opener, body=body, closer=closer, kind=TokenKind.BLOCK_COMMENT)


NESTED_C_COMMENTS = (LineCommentRule("//"), create_nested_comment_rule("/*"))


def create_template_mode(quote: str, *interpolation_rules: Rule) -> Mode:
    """Return the mode for a string that ends at `quote`, and contains code at `interpolation_rules`."""
    closing_rule = Rule(quote, kind=TokenKind.DATA, pop=True)
    return Mode(closing_rule, *interpolation_rules, BACKSLASH_ESCAPE, text_kind=TokenKind.STRING)


def create_braces_mode(*code_rules: Rule) -> Mode:
    """Return the mode for code up to the matching `}`. The grammar must name this mode `braces`."""
    return Mode(*code_rules, Rule("{", push="braces"), Rule("}", pop=True))


def create_parentheses_mode(*code_rules: Rule) -> Mode:
    """Return the mode for code up to the matching `)`. The grammar must name this mode `parentheses`."""
    return Mode(*code_rules, Rule("(", push="parentheses"), Rule(")", pop=True))


def create_heredoc_rules(pattern: str, indent: str = r"\t") -> tuple[Rule, ...]:
    """Return the rules for a heredoc that opens with `<<` and `pattern`.

    `pattern` defines the groups `tag` and `dash`. If `dash` matched, `indent` may precede the closing tag.
    The rest of the opening line is not lexed, so a second heredoc or an unclosed quote there is an error.
    """
    closer = rf"(?<!\\\n)(?(dash){indent}*+)(?P=tag)$"
    second_heredoc = r""".*?<<[-~]?["'\\]?[A-Za-z_]"""
    closed_quotes = r"""(?:[^"'`\\\#\n]++|\\.?|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+'|`[^`\n]*+`)*+(?:\#|$)"""
    unsupported = rf"(?={pattern})(?:(?!{closed_quotes})|(?={second_heredoc}))"
    return (
        Rule("<<", unsupported, body=".*", kind=TokenKind.ERROR),
        Rule(
            "<<",
            pattern + r".*+\n",
            body=rf"(?:(?!{closer}).*+\n)*+",
            closer=closer,
            kind=TokenKind.RAW_STRING,
        ),
    )


def create_long_bracket_rules(comment_opener: str) -> tuple[Rule, ...]:
    """Return the rules for `[=[...]=]`, which is a string, or a block comment after `comment_opener`."""
    level, body, closer = r"(?P<level>=*+)\[", r"(?:[^\]]++|\](?!(?P=level)\]))*+", r"\](?P=level)\]"
    return (
        Rule(comment_opener + "[", level, body=body, closer=closer, kind=TokenKind.BLOCK_COMMENT),
        LineCommentRule(comment_opener, continuation=r"(?!\[=*+\[)"),
        Rule("[", level, body=body, closer=closer, kind=TokenKind.RAW_STRING),
    )
