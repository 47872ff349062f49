"""Plain text, which may also be a list, a table or a script. A line is fixed on evidence that it is prose."""

from speller.formats.plain_text.parser import create_stream_extractor, extract_spans

__all__ = ["create_stream_extractor", "extract_spans"]
