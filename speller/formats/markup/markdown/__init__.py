"""Markdown: CommonMark, with the extensions of GitHub, MkDocs and MyST.

markdown-it-py gives no offsets within a line and is many times slower, so it serves only as a test oracle.
"""
