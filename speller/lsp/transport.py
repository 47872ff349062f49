"""JSON-RPC on stdin and stdout, with the protocol's lifecycle rules that pygls does not enforce."""

import asyncio
import logging
import os
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from typing import Any, override

from lsprotocol import types
from pygls.exceptions import JsonRpcException
from pygls.io_ import StdinAsyncReader, StdoutWriter, run_async
from pygls.lsp.server import LanguageServer
from pygls.protocol import LanguageServerProtocol
from pygls.protocol.json_rpc import RPCMessage

from speller.errors import SpellerError
from speller.lsp.client_support import supports_action_literals

_PROCESS_POLL_SECONDS = 1.0
_EXIT_WITHOUT_SHUTDOWN = 1
_SYNCHRONIZATION_METHODS = (
    types.TEXT_DOCUMENT_DID_OPEN,
    types.TEXT_DOCUMENT_DID_CHANGE,
    types.TEXT_DOCUMENT_DID_CLOSE,
)


class StrictProtocol(LanguageServerProtocol):
    """Answers every request, with an error if it is malformed, before `initialize` or after `shutdown`."""

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        for method in _SYNCHRONIZATION_METHODS:  # pygls would keep a second copy of each text and each change
            del self.fm.builtin_features[method]

    @override
    def structure_message(self, data: dict[str, Any]) -> Any:
        try:
            return super().structure_message(data)  # type: ignore[no-untyped-call, unused-ignore]
        except JsonRpcException as error:
            if "id" in data and "method" in data:
                self._send_response(data["id"], error=error.to_response_error())
            raise

    @override
    def handle_message(self, message: RPCMessage) -> None:
        method, request_id = getattr(message, "method", None), getattr(message, "id", None)
        if self._shutdown and method != types.EXIT:
            error = types.ResponseError(types.ErrorCodes.InvalidRequest, "the server is shut down")
        elif self._workspace is None and method not in (types.INITIALIZE, types.EXIT):
            error = types.ResponseError(types.ErrorCodes.ServerNotInitialized, "send initialize first")
        else:
            super().handle_message(message)
            return
        if method and request_id is not None:
            self._send_response(request_id, error=error)

    @override
    def _send_response(self, msg_id: Any, result: Any = None, error: Any = None) -> None:
        """Send a response. Only a client with action literals may be told the kinds of code actions."""
        if isinstance(result, types.InitializeResult) and not supports_action_literals(
            self.client_capabilities
        ):
            result.capabilities.code_action_provider = True
        super()._send_response(msg_id, result, error)


class _ExitingWriter(StdoutWriter):
    """Ends the process when the editor has closed the pipe."""

    @override
    def write(self, data: bytes) -> None:
        try:
            super().write(data)
        except BrokenPipeError:
            sys.exit(0)


def watch_client_process(process_id: int | None) -> None:
    """End this process when `process_id` ends, since a child of the editor may keep the pipes open.

    An id that is not running is ignored: the editor may be outside this process's container.
    """

    def exit_after_process(process_id: int) -> None:
        while _is_running(process_id):
            time.sleep(_PROCESS_POLL_SECONDS)
        os._exit(_EXIT_WITHOUT_SHUTDOWN)

    if process_id and os.name == "posix" and _is_running(process_id):  # on Windows, signal 0 is Ctrl+C
        threading.Thread(target=exit_after_process, args=[process_id], daemon=True).start()


def _is_running(process_id: int) -> bool:
    try:
        os.kill(process_id, 0)
    except ProcessLookupError, PermissionError, OverflowError:
        return False
    return True


def run_on_stdio(server: LanguageServer) -> int:
    """Run `server` and return its exit status, which pygls's own `start_io` discards."""
    if sys.stdin is None:
        raise SpellerError("stdin is closed")
    # The pipes move to new descriptors, so that neither a stray print nor a child process can reach them.
    stdin, stdout = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    with open(os.devnull, "r+b") as null_device:  # noqa: PTH123
        os.dup2(null_device.fileno(), 0)
        os.dup2((sys.stderr or null_device).fileno(), 1)
    logging.getLogger("pygls").setLevel(logging.ERROR)  # it warns about every request that is canceled late
    server.protocol.set_writer(_ExitingWriter(stdout))
    reader = StdinAsyncReader(stdin, ThreadPoolExecutor(1))
    try:
        asyncio.run(run_async(threading.Event(), reader, server.protocol))
    except SystemExit as exit_request:
        return int(exit_request.code or 0)
    return 0
