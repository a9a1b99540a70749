"""Units, simple and compound: `km`, `sq ft`, `mg/kg/day`, `m/s²`."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple, Self

from saywhat.normalization.engine.patterns import late
from saywhat.normalization.engine.wordlists import WordLists
from saywhat.normalization.languages.en import LISTS
from saywhat.normalization.values import Unit

_PERIODS = LISTS.mapping("periods.tsv")
_PER = late(r" ?/ ?|(?:^| )per ")
_INVERSE = late(r"[ ·⋅](\p{L}+)(?:⁻|\^?\(?[-−])(?:[1¹]|([23²³]))\)?")
# Only a length has a square or a cube: `cut` is no cubic ton.
_POWER_BEFORE = late(r"(?P<power>sq|cu)\.? ?(?P<symbol>[kcdm]?m|mi|yds?|ft|in)")
_POWER_AFTER = late(r"(?P<symbol>.+?)[\^(]?(?P<power>[23²³])\)?")
_POWERS = {"sq": 2, "2": 2, "²": 2, "cu": 3, "3": 3, "³": 3}
_POWER_NAMES = {2: "square", 3: "cubic"}


class Names(NamedTuple):
    singular: str
    plural: str

    def prefixed(self, words: str) -> Self:
        return type(self)(f"{words} {self.singular}", f"{words} {self.plural}")


class Units:
    """A table of symbols, and the units that can be made of them. Later lists win."""

    def __init__(self, *sources: WordLists) -> None:
        self.table = {
            symbol: Names(singular, plural[0] if plural else f"{singular}s")
            for lists in sources
            for symbol, (singular, *plural) in lists.by_spelling("units.tsv")
        }
        self.parse = lru_cache(maxsize=4096)(self._parse)
        self.name = lru_cache(maxsize=4096)(self._name)

    def look_up(self, symbol: str) -> Names | None:
        return self.table.get(symbol)

    def divisor(self, unit: Unit) -> Names:
        if unit.power == 1 and (period := _PERIODS.get(unit.symbol.lower())):
            return Names(period, f"{period}s")
        if unit.power == 2 and unit.symbol in ("s", "sec"):
            return Names("second squared", "second squared")
        return self.name(unit)

    def _parse(self, written: str) -> Unit | None:
        if unit := self._simple(written):
            return unit
        top, *below = _PER.split(_INVERSE.sub(r"/\1\2", written))
        unit = self._simple(top) if top else Unit()
        per = [Unit(one) if one.lower() in _PERIODS else self._simple(one) for one in below]
        return replace(unit, per=tuple(filter(None, per))) if unit and per and all(per) else None

    def _simple(self, written: str) -> Unit | None:
        symbol = written.replace("μ", "µ").replace(". ", " ").rstrip(".")
        if symbol in self.table:
            return Unit(symbol)
        if len(symbol) > 2 and symbol.lower() in self.table:
            return Unit(symbol.lower())
        for pattern in (_POWER_BEFORE, _POWER_AFTER):
            if (match := pattern.fullmatch(symbol)) and match["symbol"] in self.table:
                return Unit(match["symbol"], _POWERS[match["power"]])
        factor, _, last = symbol.replace("⋅", "·").partition("·")
        if factor in self.table and last in self.table:
            return Unit(last, times=factor)
        return Unit(symbol) if self.look_up(symbol) else None

    def _name(self, unit: Unit) -> Names:
        names = self.look_up(unit.symbol) or Names("", "")
        if unit.power > 1:
            names = names.prefixed(_POWER_NAMES[unit.power])
        if unit.times:
            names = names.prefixed(self.table[unit.times].singular)
        rate = "".join(f" per {self.divisor(one).singular}" for one in unit.per)
        return Names((names.singular + rate).strip(), (names.plural + rate).strip())


UNITS = Units(LISTS)
