"""The parts that German's rules are written in."""

from saywhat.normalization.engine.templates import Condition, Part
from saywhat.normalization.languages.common.written.parts import parts_of
from saywhat.normalization.languages.de import TABLES

DASH = "(?:--?|[–—])"

PARTS = parts_of(TABLES)
OWN = PARTS.extended(
    new_number=Condition(r"(?<!\d|\d[.,:/])"),
    long_dash=Part(DASH),
    four_digit_year=Part(r"1\d{3}|20\d\d"),
)
