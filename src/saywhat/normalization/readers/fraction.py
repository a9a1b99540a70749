"""Fractions and mixed numbers: `2/3`, `1 1/2`, `8½`."""

from saywhat.normalization import wordlists
from saywhat.normalization.readers import amounts, context
from saywhat.normalization.styles import Style
from saywhat.normalization.tokens import Token


def read(token: Token, style: Style) -> str | None:
    amount = amounts.parse(token.text.rstrip(" ,").lower().rstrip("thndrs"))
    if amount is None or not amount.numerator:
        return None
    spoken = amounts.say(amount, style)
    if style.corpus or amount.whole:
        return spoken
    following = context.next_word(token)
    if spoken == "one half" and following in ("a", "an"):
        return "half"
    if context.last_word(token).lower() == "a" and " over " not in spoken:
        return spoken.removeprefix("one ")
    if following in wordlists.groups("grammar.tsv")["portion"]:
        return of_a(spoken, following)
    return spoken


def of_a(fraction: str, noun: str) -> str:
    """The words before a singular unit: `half a` cup, `two thirds of an` inch."""
    article = "an" if noun.startswith(("a", "e", "i", "o", "hour")) else "a"
    return f"half {article}" if fraction == "one half" else f"{fraction} of {article}"
