"""Scalar loops over strings, bytes and native vectors, compiled by mypyc. No I/O and no numpy."""
