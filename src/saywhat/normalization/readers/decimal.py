"""Numbers with a point or a scale word: `.021`, `2.2 million`."""

from saywhat.normalization.readers import amounts, cardinal
from saywhat.normalization.styles import Style
from saywhat.normalization.tokens import Token


def read(token: Token, style: Style) -> str | None:
    text = token.text.rstrip(" ,")
    amount = amounts.parse(text)
    if amount is None:
        return cardinal.read_scaled(text, style)
    return None if amount.numerator else amounts.say(amount, style)
