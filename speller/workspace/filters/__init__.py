"""Filters that remove findings after the checker has produced them."""
