"""The ranker for names: entries of several tokens, such as companies, people, products and places."""
