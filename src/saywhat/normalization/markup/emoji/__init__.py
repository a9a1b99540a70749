"""Emoji: found, told from decoration, and named."""
