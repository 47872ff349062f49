"""Sends raw JSON-RPC messages to `speller lsp`."""

import json
import subprocess

from tests.helpers.commands import SPELLER_COMMAND, TIMEOUT_SECONDS

INITIALIZE = {"id": 1, "method": "initialize", "params": {"capabilities": {}}}
SHUTDOWN, EXIT = {"id": 2, "method": "shutdown"}, {"method": "exit"}


def frame_messages(*messages):
    bodies = [
        item if isinstance(item, bytes) else json.dumps({"jsonrpc": "2.0", **item}).encode()
        for item in messages
    ]
    return b"".join(b"Content-Length: %d\r\n\r\n%s" % (len(body), body) for body in bodies)


def send_messages(*messages):
    """Return the exit status, and the id and error code of each response. stdout may hold only messages."""
    result = subprocess.run(
        [*SPELLER_COMMAND, "lsp"],
        input=frame_messages(*messages),
        capture_output=True,
        timeout=TIMEOUT_SECONDS,
    )
    rest, responses = result.stdout, []
    while rest:
        header, _, rest = rest.partition(b"\r\n\r\n")
        size = int(header.splitlines()[0].removeprefix(b"Content-Length: "))
        response, rest = json.loads(rest[:size]), rest[size:]
        if "method" not in response:
            responses.append((response["id"], response.get("error", {}).get("code")))
    return result.returncode, responses
