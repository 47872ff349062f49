"""Ranking for Hunspell dictionaries, whose correct words cannot all be indexed."""
