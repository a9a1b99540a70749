"""The engine of the inverse, whose rules work on words. It knows no language."""
