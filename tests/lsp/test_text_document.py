from random import Random

import pytest
from lsprotocol import types

from speller.lsp.text_document import TextDocument
from tests.helpers.lsp_client import CODECS, create_range, get_offset, replace_range


@pytest.mark.parametrize("encoding", CODECS)
def test_edits_and_positions_match_the_protocol_definition(encoding):
    random, text = Random(0), ""
    document = TextDocument(types.TextDocumentItem("untitled:1", "", 0, text), encoding)
    for version in range(1500):
        changes = []
        for _ in range(random.randint(1, 3)):
            first, last = sorted((random.randrange(6), random.randrange(9)) for _ in range(2))
            text_range = create_range(first[0], first[1], last[1], last[0])
            new = "".join(random.choices("ab é😋\u0301\r\n\n\f\u2028", k=random.randrange(9)))
            changes.append(types.TextDocumentContentChangePartial(text_range, new))
            text = replace_range(text, text_range, new, encoding)
        document.apply_changes(changes, version)
        assert document.text == text
        offset = random.randint(0, len(text))
        position = document.get_range(offset, offset).start
        assert (
            get_offset(text, position, encoding)
            == document.get_offset(position)
            == offset - (text[offset - 1 : offset + 1] == "\r\n")
        )
        if len(text) > 300:
            document.apply_changes([types.TextDocumentContentChangeWholeDocument(text := "")], version)
