"""Reading and decoding files, with errors that name the file, the cause and the remedy."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from speller.errors import SpellerError

MAX_CONFIG_BYTES = 16 << 20

# These tables select the wording of an error. They never select the encoding that is used.
_BINARY_SIGNATURES = frozendict(
    {
        b"PK\x03\x04": "a ZIP archive, such as an .xlsx workbook; save its content as CSV or text",
        b"\xd0\xcf\x11\xe0": "an Office file, such as an .xls workbook; save its content as CSV or text",
        b"PAR1": "a Parquet file; export it as CSV",
        b"%PDF-": "a PDF file; extract its text",
        b"\x1f\x8b": "a gzip file; decompress it",
    }
)
_BYTE_ORDER_MARKS = frozendict(
    {b"\xff\xfe\0\0": "utf-32", b"\0\0\xfe\xff": "utf-32", b"\xff\xfe": "utf-16", b"\xfe\xff": "utf-16"}
)


class DecodingError(SpellerError):
    """A file is not text in the expected encoding. Directory traversal skips such a file without failing."""


@contextmanager
def wrap_io_errors(name: str, encoding: str, *, has_encoding_option: bool = True) -> Iterator[None]:
    """Convert an `OSError` or `UnicodeError` in the block to a `SpellerError` about the file `name`.

    `has_encoding_option` says whether --encoding applies to the file, and so may be recommended.
    """
    try:
        yield
    except BrokenPipeError:
        raise  # stdout was closed, which is not an error in the file
    except OSError as error:
        raise SpellerError(f"{name}: {error.strerror or error}") from error
    except UnicodeError as error:
        raise DecodingError(f"{name}: {_explain_failure(error, encoding, has_encoding_option)}") from error


def _explain_failure(error: UnicodeError, encoding: str, has_encoding_option: bool) -> str:
    """Return the cause of `error`, and a remedy that suits the bytes that could not be decoded."""
    data = error.object if isinstance(error, UnicodeDecodeError) else b""
    for signature, description in _BINARY_SIGNATURES.items():
        if data.startswith(signature):
            return f"not text, but {description}"
    message = f"not {encoding} text ({getattr(error, 'reason', error)}); if it is text, save it as UTF-8"
    if not has_encoding_option:
        return message
    example = next((name for mark, name in _BYTE_ORDER_MARKS.items() if data.startswith(mark)), None)
    example = example or ("utf-16-le" if b"\0" in data else "cp1252")
    return f"{message} or name its encoding, as in --encoding {example}"


def read_limited_bytes(path: Path, limit: int) -> bytes:
    """Return the content of `path`. Raise `SpellerError` if its size exceeds `limit` bytes."""
    if path.stat().st_size > limit:
        raise SpellerError(f"{path}: over the limit of {limit >> 20} MB for this type of file")
    return path.read_bytes()


def reject_binary(text: str) -> str:
    """Return `text`, or raise `UnicodeError` if it contains NUL, as binary files and misread UTF-16 do."""
    if (index := text.find("\0")) >= 0:
        data = text[: index + 1].encode("latin-1", "replace")
        raise UnicodeDecodeError("text", data, index, index + 1, "it contains NUL bytes, as binary files do")
    return text


def validate_encoding(encoding: str) -> str:
    """Return `encoding`, or raise `SpellerError` if it is not the name of a text codec."""
    try:
        "".encode(encoding)
    except LookupError, ValueError:
        raise SpellerError(f"unknown encoding {encoding!r}; try utf-8, cp1252 or utf-16") from None
    return encoding
