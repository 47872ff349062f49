"""`speller lsp`."""

from typing import Annotated

from speller.cli.options import CommonOptions, Strict
from speller.cli.parameters import Option
lazy from speller.engine import CheckerOptions
lazy from speller.lsp.server import run_server


def run_lsp(
    common: CommonOptions,
    *,
    strict: Strict = False,
    stdio: Annotated[bool, Option("--stdio", hidden=True)] = False,  # ignored; some editors always pass it
    client_process_id: Annotated[int | None, Option("--clientProcessId", minimum=1, hidden=True)] = None,
) -> int:
    """Run the language server on stdio."""
    options = common.create_workspace_options()._replace(checker=CheckerOptions(strict=strict))
    return run_server(options, client_process_id)
