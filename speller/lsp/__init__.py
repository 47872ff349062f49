"""The language server: `speller check` and `speller fix` for the text in an editor."""
