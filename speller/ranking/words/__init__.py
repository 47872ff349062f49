"""The ranker for single words: its candidates, its metric and its priors."""
