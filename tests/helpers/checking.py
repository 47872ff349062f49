"""Shortcuts for the tests of checking."""


def list_reasons(speller, text, **options):
    return [(finding.word, finding.reason) for finding in speller.check(text, **options)]


def check_document(checker, text, syntax="text", **options):
    return checker.check_document(checker.tokenize_text(text, syntax), **options)
