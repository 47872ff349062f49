"""Svelte."""

from functools import partial

from speller.formats.code.extraction import adapt_line_breaks
from speller.formats.code.grammars.components.scanner import extract_component_spans

extract_spans = adapt_line_breaks(partial(extract_component_spans, is_vue=False))
