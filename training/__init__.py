"""Builds the shipped speech model. `speech_model.py` is the command."""
