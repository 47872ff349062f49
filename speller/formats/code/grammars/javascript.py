"""JavaScript with JSX, in which the preceding code determines the meaning of `/` and `<`."""

from speller.formats.code.extraction import create_extractor
from speller.formats.code.grammars.common_rules import (
    BACKSLASH_ESCAPE,
    C_COMMENTS,
    create_braces_mode,
    create_string_rule,
    create_template_mode,
    may_hide_delimiter,
)
from speller.formats.code.lexer import Grammar, Mode
from speller.formats.code.rules import Rule
from speller.formats.code.tokens import Token, TokenKind, get_preceding_code
from speller.formats.patterns import LazyPattern

_OPERAND_KEYWORD = LazyPattern(
    r"(?<![\w$.#])(?:return|typeof|instanceof|in|of|new|delete|void|throw|case|default|do|else|yield|await"
    r"|break|continue|debugger)\Z"
)
_MAX_KEYWORD_LENGTH = len("instanceof")
_CONDITION_KEYWORD = LazyPattern(r"(?<![\w$.])(?:if|while|for|for await|with)\s*\Z")
_CONTEXTUAL_KEYWORD = LazyPattern(r"(?<![\w$.#])(?:of|yield|await)\Z")


def _expects_operand(text: str, offset: int, tokens: list[Token]) -> bool:
    """Return whether the code before `offset` requires an operand there, as opposed to an operator."""
    code = get_preceding_code(text, offset, tokens)
    last = code[-1:]
    if last == ")":
        group_start = _find_group_start(code)
        return group_start >= 0 and bool(_CONDITION_KEYWORD.search(code, 0, group_start))
    if last.isalnum() or last in ("_", "$"):
        return bool(_OPERAND_KEYWORD.search(code, max(0, len(code) - _MAX_KEYWORD_LENGTH)))
    if last == "!":  # TypeScript's non-null assertion, as in `x!`
        return not (code[-2:-1].isalnum() or code[-2:-1] in (")", "]"))
    if last == ".":  # a spread, or a number such as `1.`
        return code.endswith("...")
    if last == "}":  # the end of a block, or of an object
        return not text[offset + 1 : offset + 2].isspace()
    return last not in ('"', "]") and not code.endswith(("++", "--"))


def _is_ambiguous_slash(text: str, offset: int, tokens: list[Token]) -> bool:
    """Return whether only a parser can tell if the `/` at `offset` divides or opens a regular expression."""
    code = get_preceding_code(text, offset, tokens)
    if code.endswith(")"):
        is_unknown = text[offset + 1 : offset + 2] != " " and _find_group_start(code) < 0
    elif code.endswith(("of", "yield", "await")):  # each is also a valid variable name
        is_unknown = bool(_CONTEXTUAL_KEYWORD.search(code))
    else:
        is_unknown = code.endswith(("}", ">")) and not code.endswith("=>")
    return is_unknown and may_hide_delimiter(text, offset)


def _find_group_start(code: str) -> int:
    """Return the offset of the `(` that the final `)` of `code` closes, or -1 if it precedes `code`."""
    depth = 0
    for index in reversed(range(len(code))):
        depth += (code[index] == ")") - (code[index] == "(")
        if not depth:
            return index
    return -1


def create_grammar(*extra_rules: Rule) -> Grammar:
    """Return the grammar of JavaScript, with `extra_rules` added wherever code can occur."""
    code_rules = (
        *C_COMMENTS,
        create_string_rule('"'),
        create_string_rule("'"),
        Rule("#!", r"(?<![\s\S]..).*"),
        Rule("`", kind=TokenKind.DATA, push="template"),
        Rule(
            "/",
            kind=TokenKind.DATA,
            push="regex",
            predicate=_expects_operand,
            ambiguous_if=_is_ambiguous_slash,
        ),
        *extra_rules,
    )
    expression_rule = Rule("{", push="braces")
    return Grammar(
        *code_rules,
        braces=create_braces_mode(*code_rules),
        template=create_template_mode("`", Rule("${", push="braces")),
        regex=Mode(
            BACKSLASH_ESCAPE,
            Rule("[", body=r"(?:[^\]\\\n]|\\.)*+", closer=r"\]"),
            Rule("/", kind=TokenKind.DATA, pop=True),
            Rule("\n", kind=TokenKind.ERROR, pop=True),
            text_kind=TokenKind.DATA,
        ),
        tag=Mode(
            *C_COMMENTS,
            *(create_string_rule(quote, is_raw=True, is_multiline=True) for quote in "\"'"),
            expression_rule,
            Rule("/>", pop=True),
            Rule(">", kind=TokenKind.DATA, pop=True, push="children"),
        ),
        children=Mode(
            expression_rule,
            Rule("</", r"[^<>]*+>", kind=TokenKind.DATA, pop=True),
            Rule("<", kind=TokenKind.DATA, push="tag"),
            text_kind=TokenKind.RAW_STRING,
        ),
    )


# `<T,>` and `<T extends U>` start generic functions, not elements.
_JSX_ELEMENT = Rule(
    "<",
    r"(?<!<<)(?=>|[^\W\d][\w.:-]*+(?!\s*+[,=]|\s++extends\b|>\([\w\s]*+[:)]))",
    push="tag",
    predicate=_expects_operand,
)
extract_spans = create_extractor(create_grammar(_JSX_ELEMENT).tokenize)
