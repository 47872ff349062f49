"""Dockerfiles, in which a comment occupies a complete line."""

from speller.formats.code.extraction import create_extractor
from speller.formats.code.grammars.common_rules import create_heredoc_rules
from speller.formats.code.lexer import Grammar
from speller.formats.code.rules import LineCommentRule, Rule
from speller.formats.code.tokens import TokenKind

_GRAMMAR = Grammar(
    LineCommentRule("#", preceded_by="\n"),
    *(
        Rule(
            blank,
            r"[ \t]*+#",
            body=r".*+(?:\n[ \t]*+#.*+)*+",
            closer=r"\n|\Z",
            kind=TokenKind.LINE_COMMENT,
            preceded_by="\n",
        )
        for blank in " \t"
    ),
    *create_heredoc_rules(r"""(?P<dash>-)?["']?(?P<tag>[A-Za-z_]\w*+)"""),
)
extract_spans = create_extractor(_GRAMMAR.tokenize)
