"""Normalizing files: by line or by field, in one process, in several, or on a cluster."""
