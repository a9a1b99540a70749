"""Units and currencies by their spoken names, turned round from the tables of the voice."""

from typing import NamedTuple

from saywhat.normalization.engine.spoken.words import Stretch
from saywhat.normalization.languages.en import tables, units
from saywhat.normalization.languages.en.spoken.vocabulary import (
    GROUPS,
    MULTIPLIERS,
    PARTS,
    by_phrase,
)
from saywhat.normalization.values import Unit

_NAMED = {name.replace("_", " ") for name in GROUPS["named"]}
_POWERS = {"square": 2, "cubic": 3}
_LENGTHS = ("mm", "cm", "dm", "m", "km", "in", "ft", "yd", "mi")
_PERIODS = {"second": "s", "minute": "min", "hour": "h"}


class Currency(NamedTuple):
    sign: str
    """Empty where it is written by its name."""
    minor: tuple[str, str]


def _spellings(name: str) -> set[str]:
    name = name.lower()
    return {name, name.replace("meter", "metre").replace("liter", "litre")}


def _units() -> dict[str, Unit]:
    """A unit's first symbol is the one to write. One that keeps its name has none."""
    found: dict[str, Unit] = {}
    for symbol, names in units.UNITS.table.items():
        if names.singular.split()[-1] in GROUPS["counted"] and " " not in names.singular:
            continue
        if names.singular != "year old":
            for name in (*_spellings(names.singular), *_spellings(names.plural)):
                found.setdefault(name, Unit("" if names.singular in _NAMED else symbol))
    for name in _NAMED - {one.singular for one in tables.CURRENCIES.values()}:
        found = {name: Unit(), f"{name}s": Unit()} | found
    for spoken, symbol in by_phrase("spoken/units.tsv").items():
        found |= dict.fromkeys(_spellings(spoken), Unit(symbol))
    lengths = {name: unit.symbol for name, unit in found.items() if unit.symbol in _LENGTHS}
    for word, power in _POWERS.items():
        found |= {f"{word} {name}": Unit(symbol, power) for name, symbol in lengths.items()}
    return found


def _currencies() -> dict[str, Currency]:
    found: dict[str, Currency] = {}
    for sign, one in tables.CURRENCIES.items():
        has_sign = not sign.isalpha() and one.singular not in _NAMED
        currency = Currency(sign if has_sign else "", (one.minor_singular, one.minor_plural))
        for name in (one.singular, one.plural):
            found.setdefault(name.lower(), currency)
    for name in ("dollar", "dollars"):
        found[f"us {name}"] = found[f"united states {name}"] = found[f"u s {name}"]
    found["pounds sterling"] = found["british pounds"] = found["pounds"]
    # These are hundredths, or more often other words.
    others = ("cent", "cents", "penny", "pence", "real", "shilling", "shillings", "ether", "kip")
    return {name: one for name, one in found.items() if name not in others}


UNITS = _units()
CURRENCIES = _currencies()
MINOR = {name: name for one in CURRENCIES.values() for name in one.minor if name} | {
    "p": "pence",
    "euro cent": "euro cent",
    "euro cents": "euro cents",
}
_NAMES = [one[:2] for one in (*units.UNITS.table.values(), *tables.CURRENCIES.values())]
SINGULARS = frozenset(singular for singular, plural in _NAMES if singular != plural)
COUNTED = frozenset(
    name for name in (*UNITS, *CURRENCIES, *MINOR, *MULTIPLIERS) if len(name) > 1 and name != "won"
) | {"square", "cubic"}
"""Words that make a quantity of the number before them."""

PARTS.table("unit", UNITS)
PARTS.table("currency", CURRENCIES)
PARTS.table("minor", MINOR)
PARTS.table(
    "divisor",
    {name: unit for name, unit in UNITS.items() if unit.symbol}
    | {name: Unit(symbol) for name, symbol in _PERIODS.items()},
)


def counts_nothing(stretch: Stretch) -> bool:
    """Its last number is not the start of a quantity."""
    after, then = stretch.later(2)
    return after not in COUNTED and (after, then) != ("per", "cent") and after != "point"


def lasts_no_time(stretch: Stretch) -> bool:
    return counts_nothing(stretch) and stretch.after not in GROUPS["period"]
