"""Mutations of the messages that clients send to the language server and to `speller-ispell`."""

import io
import sys

import pytest

from speller.ispell.app import run_ispell
from tests.helpers.fuzzing import generate_randoms, mutate_bytes, mutate_json, mutate_text
from tests.helpers.lsp_messages import EXIT, INITIALIZE, SHUTDOWN, send_messages

ISPELL_LINES = [
    "^my freind l'ecole \\emph{teh} <b>a</b>",
    "*zorbel",
    "@quillon",
    "&Frob",
    "#",
    "!",
    "%",
    "+tex",
    "-",
]
ISPELL_COMMAND_PREFIXES = tuple(b"* & @ # ! % + - ~ ` $$".split())


@pytest.mark.parametrize("options", [[], ["-H"], ["-i", "latin-1"]])
def test_ispell_answers_each_line_of_text_once(monkeypatch, capsysbinary, options):
    lines = []
    for random in generate_randoms(f"ispell {options}", 100):
        line = mutate_text(random, random.choice(ISPELL_LINES)).encode() + b" "
        lines += (mutate_bytes(random, line) if random.random() < 0.2 else line).split(b"\n")
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"\n".join(lines) + b"\n")))
    assert run_ispell(["-a", *options]) == 0
    reply_count = capsysbinary.readouterr().out.split(b"\n")[:-1].count(b"")
    assert reply_count == sum(not line.startswith(ISPELL_COMMAND_PREFIXES) for line in lines)


def test_language_server_answers_each_request_once_and_shuts_down(tmp_path):
    document = {"uri": (tmp_path / "note.md").as_uri(), "version": 1}
    text_range = {"start": {"line": 0, "character": 4}, "end": {"line": 0, "character": 9}}
    notifications = {
        "textDocument/didOpen": {"textDocument": document | {"languageId": "", "text": "Ask my freind.\n"}},
        "textDocument/didChange": {
            "textDocument": document,
            "contentChanges": [{"range": text_range, "text": "a"}],
        },
        "textDocument/didSave": {"textDocument": document},
    }
    requests = {
        "textDocument/codeAction": {
            "textDocument": document,
            "range": text_range,
            "context": {"diagnostics": []},
        },
        "workspace/executeCommand": {"command": "speller.addToPersonalList", "arguments": ["zorbel"]},
    }
    messages = []
    for index, random in enumerate(generate_randoms("lsp", 150), SHUTDOWN["id"] + 1):
        method, params = random.choice([*(notifications | requests).items()])
        message = {
            "method": method,
            "params": mutate_json(random, params) if random.random() < 0.7 else params,
        }
        messages.append(message | {"id": index} if method in requests else message)
    exit_status, responses = send_messages(INITIALIZE, *messages, SHUTDOWN, EXIT)
    expected_ids = [message["id"] for message in (INITIALIZE, *messages, SHUTDOWN) if "id" in message]
    assert (exit_status, [request_id for request_id, _ in responses]) == (0, expected_ids)
