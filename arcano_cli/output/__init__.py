"""Converts records to documents, and renders those for a terminal, a pipe, Markdown, JSON or CSV."""
