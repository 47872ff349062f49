"""Tests of the text around a word. The guards call them only for a word that would be reported or fixed."""
