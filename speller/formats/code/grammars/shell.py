"""POSIX shell, Bash and Zsh."""

from speller.formats.code.extraction import create_extractor
from speller.formats.code.grammars.common_rules import (
    BACKSLASH_ESCAPE,
    create_heredoc_rules,
    create_parentheses_mode,
    create_string_rule,
    create_template_mode,
)
from speller.formats.code.lexer import Grammar, Mode
from speller.formats.code.rules import DelimitedRule, LineCommentRule, Rule
from speller.formats.code.tokens import TokenKind

_SUBSTITUTION_RULES = (
    Rule("$((", r"[^()\n]*+\)\)"),
    Rule("$(", push="parentheses"),
    Rule("${", r"[^{}\"'`$\n]*+\}"),
    DelimitedRule("`", "`", TokenKind.DATA, has_escapes=True),
)
_COMMENT = LineCommentRule("#", r"(?<![^\s;&|]#)(?<!\\.#)(?<!\S\\\n#)")  # only at the start of a word
_DOUBLE_QUOTE = Rule('"', kind=TokenKind.DATA, push="string")
_DELIMITER = r"""(?:"[^"'\\\n]++"|'[^"'\n]++'|\\?[^\s"'\\<>;&|()]++)"""
_WORD_RULES = (
    BACKSLASH_ESCAPE,
    Rule("<<<"),
    Rule("((", r"[^()\n]*+\)\)"),
    # A delimiter that is quoted only in part, as in `<<E"O"F`, and a second heredoc on the line.
    Rule(
        "<<",
        rf"(?!-?+[ \t]*+{_DELIMITER}(?![^\s<>;&|()])(?!.*(?<!<)<<(?!<)))",
        body=".*",
        kind=TokenKind.AMBIGUOUS,
    ),
    *create_heredoc_rules(r"""(?P<dash>-)?[ \t]*+["'\\]?(?P<tag>(?<=["'])[^"'\n]++|[^\s"'<>;&|()]++)"""),
    create_string_rule("'", preceded_by="$", is_multiline=True),
    create_string_rule("'", is_raw=True, is_multiline=True),
    _DOUBLE_QUOTE,
    *_SUBSTITUTION_RULES,
    Rule("${", push="parameter"),
)
_QUOTED_RULES = (*_SUBSTITUTION_RULES, Rule("${", push="quoted_parameter"))
# The patterns of `case` end with an unbalanced `)`, which the lexer cannot tell from the end of `$(`.
_CASE_STATEMENT = Rule("case", r"(?<!\wcase)[ \t]++\S++[ \t]++in\b", kind=TokenKind.ERROR)
# The shell never reads what follows, which may be an archive or a program in another language.
_FINAL_COMMAND = Rule("ex", r"(?=it(?: \S++)?$|ec .*\$0)", kind=TokenKind.AMBIGUOUS, preceded_by="\n")
_GRAMMAR = Grammar(
    _COMMENT,
    _FINAL_COMMAND,
    *_WORD_RULES,
    string=create_template_mode('"', *_QUOTED_RULES),
    parentheses=create_parentheses_mode(_COMMENT, *_WORD_RULES, _CASE_STATEMENT),
    parameter=Mode(*_WORD_RULES, Rule("}", pop=True)),
    quoted_parameter=Mode(BACKSLASH_ESCAPE, _DOUBLE_QUOTE, *_QUOTED_RULES, Rule("}", pop=True)),
)
extract_spans = create_extractor(_GRAMMAR.tokenize)
