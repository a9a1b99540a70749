"""How the corpus's written side differs from typed English."""

from saywhat.normalization.corpus import LISTS
from saywhat.normalization.engine.tokens import Token
from saywhat.normalization.languages import en
from saywhat.normalization.languages.en import tables
from saywhat.normalization.languages.en.tables import Abbreviation
from saywhat.normalization.languages.en.units import Names, Units
from saywhat.normalization.languages.en.usage import Usage

_PREFIXES = LISTS.mapping("prefixes.tsv")


class _PrefixedUnits(Units):
    def look_up(self, symbol: str) -> Names | None:
        """Kestrel puts a metric prefix before any unit."""
        if symbol not in self.table and symbol[:1] in _PREFIXES and symbol[1:] in self.table:
            return self.table[symbol[1:]].prefixed(_PREFIXES[symbol[0]])
        return self.table.get(symbol)


UNITS = _PrefixedUnits(en.LISTS, LISTS)
CURRENCIES = tables.CURRENCIES | tables.load_currencies(LISTS)


class CorpusUsage(Usage):
    units = UNITS
    abbreviations = tables.load_abbreviations(LISTS, "abbreviations.tsv")
    places = tables.load_abbreviations(LISTS, "places.tsv")

    def puts_day_first(self, mark: str) -> bool:
        return self.british

    def currency(self, written: str) -> str | None:
        return next((one for one in (written, written.upper()) if one in CURRENCIES), None)

    def is_spelling_of(self, entry: Abbreviation, written: str, token: Token) -> bool:
        """The corpus has taken the capital and the period from many of its abbreviations."""
        has_period = token.text.startswith(f"{written}.")
        return not has_period or super().is_spelling_of(entry, written, token)

    def is_one(self, token: Token) -> bool:
        return True
