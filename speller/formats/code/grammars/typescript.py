"""TypeScript: the grammar of JavaScript without JSX, because `<T>` can be a type assertion."""

from speller.formats.code.extraction import create_extractor
from speller.formats.code.grammars.javascript import create_grammar

extract_spans = create_extractor(create_grammar().tokenize)
