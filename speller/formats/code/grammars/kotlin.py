"""Kotlin, and the grammar that it shares with Scala."""

from speller.formats.code.extraction import create_extractor
from speller.formats.code.grammars.common_rules import (
    CHARACTER_LITERAL,
    NESTED_C_COMMENTS,
    create_braces_mode,
    create_string_rule,
    create_template_mode,
)
from speller.formats.code.lexer import Grammar, Mode
from speller.formats.code.rules import Rule
from speller.formats.code.tokens import TokenKind


def create_grammar(literal_prefix: str, *extra_rules: Rule) -> Grammar:
    """Return the grammar, with `extra_rules` added wherever code can occur.

    A string has no interpolation if the character before it matches the pattern `literal_prefix`.
    """
    code_rules = (
        *NESTED_C_COMMENTS,
        Rule(
            '"""',
            f'(?<={literal_prefix}""")',
            body=r'(?:[^"]++|"(?!""))*+',
            closer='"{3,}',
            kind=TokenKind.RAW_STRING,
        ),
        Rule('"""', kind=TokenKind.DATA, push="raw_string"),
        create_string_rule('"', pattern=f'(?<={literal_prefix}")'),
        Rule('"', kind=TokenKind.DATA, push="string"),
        Rule("`", r"[^`\n]*+`"),
        CHARACTER_LITERAL,
        *extra_rules,
    )
    interpolation = Rule("${", push="braces")
    return Grammar(
        *code_rules,
        string=create_template_mode('"', interpolation, Rule("\n", kind=TokenKind.ERROR, pop=True)),
        raw_string=Mode(
            Rule('"""', '"*+', kind=TokenKind.DATA, pop=True), interpolation, text_kind=TokenKind.RAW_STRING
        ),
        braces=create_braces_mode(*code_rules),
    )


extract_spans = create_extractor(create_grammar(r"\$").tokenize)
