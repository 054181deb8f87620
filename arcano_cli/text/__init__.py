"""Normalization, fuzzy matching and parsing of the text that users type and paste."""
