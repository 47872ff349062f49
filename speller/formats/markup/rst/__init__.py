"""reStructuredText, with the directives, roles and fields of Sphinx.

docutils gives no offsets and is many times slower, so it serves only as a test oracle.
"""
