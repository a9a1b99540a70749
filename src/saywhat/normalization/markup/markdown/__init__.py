"""Markdown, as CommonMark and GFM define it. A marker without its partner is ordinary text."""
