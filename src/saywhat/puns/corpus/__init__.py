"""Labelled texts: their files, their splits, and the rules that score answers to them."""
