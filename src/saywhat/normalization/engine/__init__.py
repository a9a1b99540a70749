"""Compiles rules, cuts text into tokens and puts readings in their place. It knows no language."""
