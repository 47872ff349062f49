"""The lexer of Perl. Only perl can parse Perl, so it emits an error token wherever two readings differ."""

import re

from speller.formats.code.grammars.perl.operands import Expectation, get_expectation
from speller.formats.code.grammars.perl.quotes import match_literal
from speller.formats.code.rules import LineCommentRule
from speller.formats.code.tokens import Token, TokenKind
from speller.formats.markup.pod import POD_BLOCK
from speller.formats.markup.span_builder import TextRange

# The first alternative consumes a run of the code that needs no decision.
_LEXEME = re.compile(
    r"""(?mx) (?: [^\w\n\#"'`/<=$@%&*-]++ | \$\#?\$*+\w++(?:'[A-Za-z_]\w*+)*+ | \$[$\#"'`/<] | &&
                | (?:[@%&*]|->[ ]*+|sub[ ]++)(?!__END__)\w++(?:'[A-Za-z_]\w*+)*+ | -s\b | [$@%&-] | (?<!^)=
                | (?:q[qwrx]?|[msy]|tr|__END__|__DATA__)(?:(?<=::.)|(?<=::..)|(?=\s*+(?:=>|\})))\b
                | (?!(?:q[qwrx]?|[msy]|tr|__END__|__DATA__)\b|format\b[ \t]*+[\w:]*+[ \t]*+=[ \t]*+$)\w++ )++
      | (?P<newline>\n) | (?P<comment>\#) | (?P<string>["'`]) | (?P<slash>/) | (?P<pod>=[A-Za-z])
      | (?P<heredoc><<(?P<tilde>~?)
          (?:\\?(?P<tag>[A-Za-z_]\w*+)|[ ]*+(?P<quote>["'`])(?P<quoted_tag>.{0,200}?)(?P=quote)))
      | (?P<shift><<) | (?P<glob><[^\s<>=][^<>\n]{0,200}+>|\*["'`/\#])
      | (?P<data>__(?:END|DATA)__) | (?P<format>format.*+(?:\n(?!\.[ \t]*+$).*+)*+)
      | (?P<quote_like>(?P<operator>\w++)\s*+)"""
)
_COMMENT = LineCommentRule("#")
# If the rest of the line has this form, a division and a pattern match leave the lexer in the same state.
_HARMLESS_SLASH = re.compile(
    r"""(?mx) // | /(?P<divisor>[ ]*+\d|[ ]++[\w$(])[^\n/]{0,200}+$
      | /[^\n/\#"'`<\\]{0,200}+/(?=[a-z]*+[ ]*+[;,)])"""
)
_DATA_READER = re.compile(r"\b(?:DATA|AutoLoader|SelfLoader)\b")


class PerlLexer:
    """Finds the tokens of `text`. Each block of POD is a data token, and is also listed in `pod_ranges`."""

    def __init__(self, text: str) -> None:
        self.pod_ranges: list[TextRange] = []
        self.is_pod_fixable = True
        self._text = text
        self._tokens: list[Token] = []
        self._code_tokens: list[Token] = []  # the same, but POD and heredoc bodies count as comments
        self._heredoc_closers: list[str] = []  # the patterns for the heredocs that the current line opens

    def tokenize(self) -> list[Token]:
        offset = 0
        while match := _LEXEME.search(self._text, offset):
            offset = self._scan_lexeme(match) if match.lastgroup else match.end()
        return self._tokens

    def _scan_lexeme(self, match: re.Match[str]) -> int:
        """Add the tokens that start with `match`, and return the offset to continue from."""
        start, end = match.span()
        match match.lastgroup:
            case "newline":
                return self._scan_heredoc_bodies(end) if self._heredoc_closers else end
            case "comment":
                return self._scan_comment(start)
            case "string":
                is_package_separator = match[0] == "'" and self._text[start - 1 : start].isalpha()
                if is_package_separator and self._get_expectation(start) is not Expectation.OPERAND:
                    self._add_error(start)
                return self._scan_literal(start, "qx" if match[0] == "`" else "", start)
            case "quote_like":
                if self._text.startswith("#", end) and end > match.end("operator"):  # a comment intervenes
                    return self._add_error(start, end)
                return self._scan_literal(start, match["operator"], end)
            case "slash":
                return self._scan_slash(start)
            case "heredoc" if match["quote"] or not self._text[start - 1 : start].isdigit():
                tag = re.escape(match["tag"] or match["quoted_tag"])
                self._heredoc_closers.append(rf"(?m)^{r'[ \t]*+' if match['tilde'] else ''}{tag}$")
                return self._add_data(start, end)
            case "glob":
                is_operand = self._get_expectation(start) is Expectation.OPERAND
                return self._add_data(start, end) if is_operand else start + 1
            case "format":
                return self._add_data(start, end)
            case "pod":
                if self._get_expectation(start) is Expectation.OPERATOR:  # an assignment
                    self._add_error(start)
                return self._scan_pod(start)
            case "data":
                return self._scan_data_section(start, match[0])
        return end

    def _scan_comment(self, start: int) -> int:
        text = self._text
        if self._heredoc_closers:  # the next line is not a comment, even if it starts with `#`
            end = line_end if (line_end := text.find("\n", start)) >= 0 else len(text)
            return self._add_ignorable(Token(TokenKind.DATA, start, start, end, end))
        token = _COMMENT.match(text, start)
        return self._add_token(token) if token else start + 1

    def _scan_slash(self, start: int) -> int:
        expectation = self._get_expectation(start)
        if expectation is Expectation.OPERATOR:
            return start + 2 if self._text.startswith("//", start) else start + 1
        if expectation is Expectation.UNKNOWN:
            if harmless := _HARMLESS_SLASH.match(self._text, start):
                return start + 1 if harmless["divisor"] else harmless.end()
            self._add_error(start)
            if self._text.startswith("/ ", start):
                return start + 1
        return self._scan_literal(start, "m", start)

    def _scan_literal(self, start: int, operator: str, delimiter_offset: int) -> int:
        token = match_literal(self._text, start, operator, delimiter_offset)
        if token is None:
            self._add_error(start)
            return self._scan_data_section(start, "")
        if self._heredoc_closers and self._text.find("\n", start, token.end) >= 0:
            self._add_error(start)
        return self._add_token(token)

    def _scan_heredoc_bodies(self, start: int) -> int:
        closers, self._heredoc_closers = self._heredoc_closers, []
        for pattern in closers:
            closer = re.compile(pattern).search(self._text, start)
            if closer is None:
                self._add_error(start)
                return self._scan_data_section(start, "")
            end = min(closer.end() + 1, len(self._text))
            start = self._add_ignorable(Token(TokenKind.STRING, start, start, closer.start(), end))
        return start

    def _scan_pod(self, start: int) -> int:
        block = POD_BLOCK.match(self._text, start)
        end = block.end() if block else start + 1
        self.pod_ranges.append(TextRange(start, end))
        return self._add_ignorable(Token(TokenKind.DATA, start, start, end, end))

    def _scan_data_section(self, start: int, marker: str) -> int:
        """Add the rest of the text as data. Its POD is fixable only if the program does not read it."""
        text = self._text
        blocks = [TextRange(*block.span()) for block in POD_BLOCK.finditer(text, start)]
        if blocks and (marker != "__END__" or _DATA_READER.search(text, 0, start)):
            self.is_pod_fixable = False
        self.pod_ranges += blocks
        return self._add_data(start, len(text))

    def _get_expectation(self, offset: int) -> Expectation:
        return get_expectation(self._text, offset, self._code_tokens)

    def _add_token(self, token: Token) -> int:
        self._tokens.append(token)
        self._code_tokens.append(token)
        return token.end

    def _add_ignorable(self, token: Token) -> int:
        """Add a `token` that, like a comment, does not affect what Perl expects next."""
        self._tokens.append(token)
        self._code_tokens.append(Token(TokenKind.BLOCK_COMMENT, token.start, 0, 0, token.end))
        return token.end

    def _add_data(self, start: int, end: int) -> int:
        return self._add_token(Token(TokenKind.DATA, start, start, end, end))

    def _add_error(self, start: int, end: int | None = None) -> int:
        self.is_pod_fixable = False
        return self._add_ignorable(Token(TokenKind.ERROR, start, start, start, end or start))
