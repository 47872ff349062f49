"""The ranker for phrases: a lattice of kept, replaced, joined and split words, and its best paths."""
