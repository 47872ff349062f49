import subprocess

from lsprotocol import types

from tests.helpers.commands import SPELLER_COMMAND, TIMEOUT_SECONDS
from tests.helpers.lsp_messages import EXIT, INITIALIZE, SHUTDOWN, frame_messages, send_messages


def test_lifecycle_violations_get_error_responses_and_exit_statuses():
    codes = types.ErrorCodes
    malformed = {"id": 3, "method": "textDocument/codeAction", "params": {}}
    assert send_messages(SHUTDOWN, INITIALIZE, b"{not json", malformed, SHUTDOWN, SHUTDOWN, EXIT) == (
        0,
        [
            (2, codes.ServerNotInitialized),
            (1, None),
            (3, codes.InvalidParams),
            (2, None),
            (2, codes.InvalidRequest),
        ],
    )
    assert send_messages(INITIALIZE, EXIT) == (1, [(1, None)])
    assert send_messages(INITIALIZE) == (0, [(1, None)])


def test_server_exits_when_stdout_is_closed():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*SPELLER_COMMAND, "lsp"], bufsize=0, **pipes) as process:
        process.stdout.close()
        process.stdin.write(frame_messages(INITIALIZE))
        assert (process.wait(TIMEOUT_SECONDS), process.stderr.read()) == (0, b"")
