"""What one community's writing takes for granted, and a rule's builder may ask for."""

from saywhat.normalization.engine.tokens import Token
from saywhat.normalization.languages.en import GRAMMAR, tables, units
from saywhat.normalization.languages.en.tables import Abbreviation


class Usage:
    units = units.UNITS
    abbreviations = tables.ABBREVIATIONS
    places = tables.PLACES

    def __init__(self, *, british: bool = False) -> None:
        self.british = british

    def puts_day_first(self, mark: str) -> bool:
        return self.british or mark == "."

    def currency(self, written: str) -> str | None:
        return written if written in tables.CURRENCIES else None

    def is_spelling_of(self, entry: Abbreviation, written: str, token: Token) -> bool:
        """Whether an abbreviation's case and period allow it to be this entry."""
        has_period = token.text.startswith(f"{written}.")
        if "period" in entry.conditions and not has_period:
            return False
        if written in (entry.written, entry.written[0].upper() + entry.written[1:]):
            return "exact" not in entry.conditions or written == entry.written
        is_shouted = token.next_word.isupper() or token.last_word.isupper()
        is_clear = written.islower() or (written.isupper() and (len(written) > 2 or is_shouted))
        is_in_capitals = written.isupper() and has_period and len(written) > 1
        return is_in_capitals or ("anycase" in entry.conditions and is_clear)

    def is_one(self, token: Token) -> bool:
        """Whether a unit with no number before it is singular: `sold per kg`, `a few mins`."""
        return token.last_word.lower() in GRAMMAR["before one"]
