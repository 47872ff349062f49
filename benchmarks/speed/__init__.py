"""The speed benchmark: speller and its peers on the same work, in alternation, on one core."""
