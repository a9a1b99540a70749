"""One folder for each language: its written rules, its voice, its word lists and its model."""
