"""Discovers, checks and rewrites the files of a project. Nothing in this package prints.

Paths are strings, because they are handled once for every file. A real path is absolute, with no symlink.
"""
