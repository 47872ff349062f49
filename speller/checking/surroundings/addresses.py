"""Finds the words that the URLs and e-mail addresses of a text spell."""

import re

_LETTERS = r"[^\W\d_]++"
_HOST = r"://([\w.-]++)"
_ADDRESS_MARK = r"\w[./@]\w|@\w"
_TOKEN_SEPARATOR = r"[\s<>()\[\]{}\"'`,;|]++"
_FRAGMENT = "#"  # it repeats a heading, typos included


def collect_host_words(text: str) -> frozenset[str]:
    """Return the lowercase words of the host names in the URLs of `text`."""
    hosts = set(re.findall(_HOST, text)) if "://" in text else ()
    return frozenset(re.findall(_LETTERS, " ".join(hosts).lower()) if hosts else ())


def is_in_address(key: str, line: str) -> bool:
    """Return whether a URL, path, domain or handle in the lowercase `line` contains the word `key`."""
    return any(
        re.search(_ADDRESS_MARK, token) and key in re.findall(_LETTERS, token.partition(_FRAGMENT)[0])
        for token in re.split(_TOKEN_SEPARATOR, line)
    )
