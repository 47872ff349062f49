"""A parser for cspell's `TrieXv3` format: a depth-first traversal of a trie with shared subtrees."""

import re
from collections.abc import Iterator

type Node = dict[str, Node]

END_OF_WORD = ""  # a node with this key ends a word
TOKEN_PATTERN = re.compile(r"#(?P<reference>\w+);|(?P<ascent>[$<][<2-9]*)|\\?(?P<letter>.)")


def parse_trie(text: str) -> Iterator[str]:
    """Return the words of the serialized trie `text`."""
    header, _, data = text.partition("__DATA__")
    radix_match = re.search(r"TrieXv3\nbase=(\d+)", header)
    if not radix_match:
        raise ValueError(f"expected a TrieXv3 header, got {header[:80]!r}")
    root: Node = {}
    numbered_nodes, stack = [root], [("", root)]
    for token in TOKEN_PATTERN.finditer(data.replace("\n", "")):
        letter, node = stack[-1]
        if token["letter"]:
            child: Node = {}
            node[token["letter"]] = child
            numbered_nodes.append(child)
            stack.append((token["letter"], child))
        elif token["reference"]:
            numbered_nodes.pop()
            stack[-2][1][letter] = numbered_nodes[int(token["reference"], int(radix_match[1]))]
        else:
            if token["ascent"].startswith("$"):
                if not node:
                    numbered_nodes.pop()  # leaves are not numbered
                node[END_OF_WORD] = {}
            del stack[-sum(int(symbol) - 1 if symbol.isdigit() else 1 for symbol in token["ascent"]) :]
    return _iterate_words(root, "")


def _iterate_words(node: Node, prefix: str) -> Iterator[str]:
    for letter, child in node.items():
        if letter == END_OF_WORD:
            yield prefix
        else:
            yield from _iterate_words(child, prefix + letter)
