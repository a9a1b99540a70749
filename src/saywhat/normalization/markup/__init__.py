"""Claims stretches of the input for tags, Markdown, emoji, LaTeX and the lexicon. Edits no text."""
