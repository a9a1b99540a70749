"""Why a word is a pun: its two senses, and the word that it sounds like."""
