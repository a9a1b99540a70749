"""The names of units, simple and compound: `km`, `sq ft`, `mg/kg/day`, `m/s²`."""

from functools import lru_cache
from typing import NamedTuple

import regex

from saywhat.normalization import wordlists
from saywhat.normalization.styles import Style

_PER = regex.compile(r" ?/ ?|(?:^| )per ")
_POWER_BEFORE = regex.compile(r"(sq|cu)\.? ?(.+)")
_POWER_AFTER = regex.compile(r"(.+?)\^?([23²³])")
_PRODUCT = regex.compile(r"[·⋅]")
_POWERS = {"sq": "square", "2": "square", "²": "square", "cu": "cubic", "3": "cubic", "³": "cubic"}
_BRITISH = regex.compile(r"(?<=met|lit)er")


class Unit(NamedTuple):
    singular: str
    plural: str

    def prefixed(self, words: str) -> "Unit":
        return Unit(f"{words} {self.singular}", f"{words} {self.plural}")


def _load(name: str) -> dict[str, Unit]:
    return {
        written: Unit(singular, plural[0] if plural else f"{singular}s")
        for spellings, singular, *plural in wordlists.rows(name)
        for written in spellings.split(", ")
    }


_UNITS = _load("units.tsv")
_CORPUS_UNITS = _UNITS | _load("corpus_units.tsv")
_PREFIXES = wordlists.mapping("prefixes.tsv")
_PERIODS = wordlists.mapping("periods.tsv")


def name(written: str, style: Style) -> Unit | None:
    unit = _compound(written, style.corpus)
    if unit and style.british:
        return Unit(*(_BRITISH.sub("re", words) for words in unit))
    return unit


@lru_cache(maxsize=4096)
def _compound(written: str, corpus: bool) -> Unit | None:
    if unit := _simple(written, corpus):
        return unit
    top, *divisors = _PER.split(written)
    unit = _simple(top, corpus) if top else Unit("", "")
    for divisor in divisors:
        below = _divisor(divisor, corpus)
        if unit is None or below is None:
            return None
        # After a bare number the corpus makes the divisor plural: five per square kilometers.
        plural = below.plural if corpus and not top else below.singular
        unit = Unit(f"{unit.singular} per {below.singular}", f"{unit.plural} per {plural}")
    return Unit(unit.singular.strip(), unit.plural.strip()) if unit and divisors else None


def _divisor(written: str, corpus: bool) -> Unit | None:
    if period := _PERIODS.get(written.lower()):
        return Unit(period, f"{period}s")
    if written in ("s2", "s²", "s^2", "sec2", "sec²"):
        return Unit("second squared", "second squared")
    return _simple(written, corpus)


def _simple(written: str, corpus: bool) -> Unit | None:
    table = _CORPUS_UNITS if corpus else _UNITS
    written = written.replace("μ", "µ").replace(". ", " ").rstrip(".")
    if unit := table.get(written) or (len(written) > 2 and table.get(written.lower())):
        return unit
    if (match := _POWER_BEFORE.fullmatch(written)) and (unit := table.get(match[2])):
        return unit.prefixed(_POWERS[match[1]])
    if (match := _POWER_AFTER.fullmatch(written)) and (unit := table.get(match[1])):
        return unit.prefixed(_POWERS[match[2]])
    factors = [table.get(factor) for factor in _PRODUCT.split(written)]
    if len(factors) == 2 and factors[0] and factors[1]:
        return factors[1].prefixed(factors[0].singular)
    if corpus and written[:1] in _PREFIXES and (unit := table.get(written[1:])):
        return unit.prefixed(_PREFIXES[written[0]])
    return None
