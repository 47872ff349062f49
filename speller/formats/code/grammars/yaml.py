"""YAML. Its scalars depend on indentation, so it has a lexer of its own instead of a `Grammar`."""

from speller.formats.code.extraction import create_extractor
from speller.formats.code.yaml_lexer import tokenize_yaml

extract_spans = create_extractor(tokenize_yaml)
