"""Languages whose words are those that a Hunspell dictionary accepts."""
