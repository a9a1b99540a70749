"""What a person should check in a book before a voice reads it."""
