"""Recognizes the marker that starts a comment line: a fence, doctest prompt, field, credit or pragma.

The name of the matching group is the type of the marker:

    fence      opens a fenced code block
    doctest    opens an example that ends at a blank line
    example    opens an example that ends at the next tag
    directive  is code, as are the more deeply indented lines below it
    credit     names people, as do the more deeply indented lines below it
    underline  underlines a section title
    field      is a tag or a name, followed by prose
    typed      is a parameter and its type
    pragma     is an instruction to a tool, as is a namespaced_pragma such as `go:generate`
"""

import re
from typing import Final

from mypy_extensions import i64

from speller.formats.characters import MAX_ASCII, SPACE, get_char, is_one_of, is_space, is_word_char
from speller.formats.patterns import LazyPattern, PatternTable, PrefixIndex

_TYPE: Final = r"(?:\{(?:[^{}]|\{[^{}]*+\})*+\}|\[[^\[\]]*+\](?=\s++\w))"
_PARAMETER_TAG: Final = rf"""[@\\](?:t?param(?:eter)?|arg(?:ument)?|prop(?:erty)?|throws|exception|retval
    |field|slot|option)\b (?:\[[\w, ]*+\])?\s*+{_TYPE}?\s*+(?:\[[^\]]*+\]|\S*+)"""
_NAMED_ENTRY: Final = r"(?P<field>(?:[-*]\ )?\*{0,2}[a-z_]\w*+(?:\ ?\([^()]*+\))?(?::|\ ++--?)(?=\s|$))"
_TYPED_ENTRY: Final = r"(?P<typed>\*{0,2}\w++(?:,\ ?\*{0,2}\w++)*+\ ++:(?:\s|$))"
_SOURCE_URL: Final = r"\s*+source(?:Mapping)?URL="

_SYMBOL_MARKERS: Final = PatternTable(
    {
        "```": r"(?P<fence>```(?!.*`))",
        "~": r"(?P<fence>~~~(?!~)) | (?P<pragma>~\^*+\ [A-Z])",
        "#": rf"(?P<fence>\#\+BEGIN) | (?P<pragma>\#{_SOURCE_URL})",
        ">": r"(?P<doctest>>>>|>\ [\w.]++(?:\(|\ =))",
        "$ ": r"(?P<doctest>\$\ \w)",
        "===": r"(?P<underline>=++$)",
        "=> ": r"(?P<pragma>=>\ [\"':\[{])",
        "-": rf"(?P<underline>-{{3,}}$) | (?P<pragma>-\*-) | {_NAMED_ENTRY}",
        "*": rf"{_NAMED_ENTRY} | {_TYPED_ENTRY}",
        ".. ": r"""(?P<field>\.\.\ (?i:note|warning|tip|hint|important|caution|danger|attention|admonition
                |seealso|todo|deprecated|versionadded|versionchanged|topic|rubric)::)
            | (?P<directive>\.\.\ (?:[\w:-]+?::|[_|\[]))""",
        ":": r"""(?P<field>:(?:param|parameter|arg|key|keyword|[ic]?var|raises?|except|returns?|yields?)
                  \b[^:]*+:
                | :(?!(?i:r?type|vartype|authors?|copyright|licen[cs]e|contact|version|date|meta)\b)
                  \w++\ ?::?(?=\ ))
            | (?P<pragma>:[\w -]++:(?!`) | :name-?\ )""",
        "@": rf"""(?P<field>{_PARAMETER_TAG} | @(?:TODO|FIXME|XXX|fixme)\b@?
                | @(?:returns?|yields?|brief|details|desc(?:ription)?|summary|note|remarks?|deprecated|todo
                  |warning|file(?:overview)?|overview|classdesc|title|section|apiNote|impl\w++|pre|post)\b
                  \s*+{_TYPE}?)
            | (?P<example>@(?:examples?(?:If)?|usage|eval|swagger|openapi|codingStandards)\b)
            | (?P<pragma>@\ ?\w)""",
        "\\": rf"(?P<field>{_PARAMETER_TAG})",
        "/// script": r"(?P<example>///\ script$)",
        "(": r"(?P<credit>\([cC]\)\ )",
        "!": r"(?P<pragma>!(?:[\w/]|[\ \t]++(?:/|env\ |nix)))",
        "[": r"(?P<pragma>\[[^\]]++\]:)",
        "+": r"(?P<pragma>\+(?:build|goose|migrate)\b|\+\w++(?:[:=]|\ [A-Z]))",
        "| ": r"(?P<pragma>\|\ [\w-]++:)",
        "<reference ": r"(?P<pragma><reference\ )",
        "%%": r"(?P<pragma>%%)",
    }
)

_TOOL_PREFIXES: Final = (
    "no critic|use critic|phpcs:|credo:|"
    "eslint|jshint|jslint|tslint|prettier-|biome-|deno-|istanbul|c8 ignore|v8 ignore|clang-format|stylelint"
    "|shellcheck|yamllint|hadolint|noinspection|NOLINT|nolint|noqa|nosec|SPDX-|IWYU|LCOV_|SBATCH|PBS"
    '|sphinx_gallery_|compdef|want "|want `|ERROR "'
)
_SETTING_NAMES: Final = (
    "type|pylint|mypy|pyright|pyre|ty|ruff|flake8|fmt|isort|yapf|pragma|cython|distutils|coding|encoding|vi"
    "|vim|ex|emacs|rubocop|frozen_string_literal|typed|yaml-language-server|renovate|swiftlint|cspell"
    "|codespell|spellchecker|spell-checker|speller|doctest|syntax|escape|check|luacheck|chkconfig|expect"
)
_ENTRY: Final = rf"(?P<namespaced_pragma>[a-z][\w-]*+:[a-z]) | {_NAMED_ENTRY} | {_TYPED_ENTRY}"
_ENTRY_MARKER: Final = LazyPattern(f"(?x){_ENTRY}")
WORD_MARKER: Final = LazyPattern(
    rf"""(?x)
      (?P<doctest>In\ \[\d*\]:|iex(?:\(\d++\))?>|julia>)
    | (?P<directive>(?i:usage):)
    | (?P<credit>(?i:(?:code\ |module\ |original\ )?authors?(?:\(s\))?(?:\s*+:|\ (?-i:[A-Z]))
        | copyright\b | © | (?:written|created|contributed|maintained|modified)\ by\b
        | (?:maintainers?|contributors?|credits?):)
        | (?:[A-Z][\w.]*+,?\ ){{2,3}}(?:(?:19|20)\d\d\b|<\S+@))
    | (?P<pragma>(?:CHECK|RUN)[\w-]*+: | expected-\w | {_SOURCE_URL}
        | (?:{_SETTING_NAMES}|webpack[A-Z]\w++)\s*+[:=]
        | (?-x:{_TOOL_PREFIXES}) | (?:end)?region\b | (?:globals?|exported)\ [\w$]++(?:[,:]|$)
        | (?:export|line|extern)\ \S++$ | (?i:falls?\ ?-?thr(?:ough|u))\W*+$)
    | {_ENTRY}"""
)
# The lowercase prefixes of the keywords in `WORD_MARKER`, by whether punctuation must follow the first word.
_BARE_KEYWORDS: Final = PrefixIndex(
    (
        f"{_TOOL_PREFIXES.lower()}|author|code author|module author|original author|copyright|written by"
        "|created by|contributed by|maintained by|modified by|expected-|region|endregion|global|export|line "
        "|iex|julia>|extern |fall"
    ).split("|")
)
_PUNCTUATED_KEYWORDS: Final = PrefixIndex(
    f"{_SETTING_NAMES}|in [|usage|maintainer|contributor|credit|run|source|webpack".split("|")
)
_MAX_KEYWORD_LENGTH: Final = len("frozen_string_literal")


def match_marker(line: str) -> re.Match[str] | None:
    """Return the marker that starts the non-empty `line`."""
    initial: i64 = ord(line[0])
    if SPACE < initial <= MAX_ASCII and not is_word_char(initial):
        return _SYMBOL_MARKERS.match(line, 0, len(line))
    return match_word_marker(line)


def match_word_marker(line: str) -> re.Match[str] | None:
    """Return the equivalent of `WORD_MARKER.match(line)`, without a regular expression for most prose."""
    length: i64 = len(line)
    offset: i64 = 0
    while offset < length and (is_word_char(ord(line[offset])) or ord(line[offset]) == ord("-")):
        offset += 1
    starts_with_word = offset > 0
    while offset < length and is_space(ord(line[offset])):
        offset += 1
    follower = get_char(line, offset)
    may_be_name = _is_capital(ord(line[0])) and (_is_capital(follower) or is_one_of(follower, ".,"))
    may_be_credit = may_be_name and ("19" in line or "20" in line or "<" in line)
    head = line[:_MAX_KEYWORD_LENGTH].lower()
    if not starts_with_word or may_be_credit or _BARE_KEYWORDS.match(head, 0, len(head)) >= 0:
        return WORD_MARKER.match(line)
    if not (is_one_of(follower, ":=-") or (is_one_of(follower, "(,[") and ":" in line)):
        return None
    return (WORD_MARKER if _PUNCTUATED_KEYWORDS.match(head, 0, len(head)) >= 0 else _ENTRY_MARKER).match(line)


def _is_capital(char: i64) -> bool:
    return ord("A") <= char <= ord("Z")
