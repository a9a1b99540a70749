"""The reading that an SSML `say-as` element asks for."""

from saywhat.normalization import readers
from saywhat.normalization.kinds import Kind
from saywhat.normalization.readers import date
from saywhat.normalization.styles import Style
from saywhat.normalization.tokens import Token

_INTERPRETATIONS = {
    **dict.fromkeys(("characters", "spell-out", "verbatim", "letters"), (Kind.VERBATIM,)),
    **dict.fromkeys(("digits", "number_digit", "vxml:digits"), (Kind.DIGIT, Kind.VERBATIM)),
    **dict.fromkeys(("cardinal", "number"), (Kind.CARDINAL, Kind.DECIMAL)),
    **dict.fromkeys(("currency", "money"), (Kind.MONEY,)),
    **dict.fromkeys(("unit", "measure"), (Kind.MEASURE,)),
    **dict.fromkeys(("telephone", "phone"), (Kind.TELEPHONE,)),
    "ordinal": (Kind.ORDINAL,),
    "fraction": (Kind.FRACTION,),
    "date": (Kind.DATE,),
    "time": (Kind.TIME, Kind.DURATION),
    "duration": (Kind.DURATION,),
}


def read(text: str, attributes: dict[str, str], style: Style) -> str | None:
    asked = attributes.get("interpret-as", "").lower()
    order = attributes.get("format", "").lower()
    if asked == "date" and (spoken := date.read_in_order(text, order, style)):
        return spoken
    token = Token(text.replace("+", " ") if asked == "fraction" else text)
    readings = readers.read_each(_INTERPRETATIONS.get(asked, ()), token, style) if text else {}
    return next(iter(readings.values()), None)
