"""Digits, letters, and the names that are made of them."""

from saywhat.normalization.languages.en.write.pen import Pen, write
from saywhat.normalization.values import (
    Code,
    Digits,
    Label,
    Letters,
    Locator,
    NetworkAddress,
    Series,
    Telephone,
    Version,
    Word,
)


@write.register
def write_digits(string: Digits | Label, pen: Pen) -> str:
    return string.digits


@write.register
def write_text(value: Word | Letters | Locator, pen: Pen) -> str:
    return value.text


@write.register
def write_telephone(phone: Telephone, pen: Pen) -> str:
    """Hyphens are for numbers of North America's shape."""
    first = phone.groups[0]
    is_spaced = first != "1" if phone.international else first[0] == "0" and len(first) > 2
    is_card = [len(group) for group in phone.groups] == [4] * 4
    return "+" * phone.international + (" " if is_spaced or is_card else "-").join(phone.groups)


@write.register
def write_version(version: Version, pen: Pen) -> str:
    return "v" * version.announced + ".".join(version.parts)


@write.register
def write_network_address(address: NetworkAddress, pen: Pen) -> str:
    return ".".join(address.octets)


@write.register
def write_code(code: Code, pen: Pen) -> str:
    return "-".join("".join(runs) for runs in code.groups)


@write.register
def write_series(series: Series, pen: Pen) -> str:
    return " ".join(pen.write(part) for part in series.parts if part is not None)
