"""The exceptions that speller raises for invalid input."""


class SpellerError(ValueError):
    """A word list, text or setting is invalid. The message names the cause, and is meant for the user."""
