"""The reading that an SSML `say-as` element asks for."""

from saywhat.normalization.engine.style import Style
from saywhat.normalization.engine.tokens import Token
from saywhat.normalization.kinds import Kind
from saywhat.normalization.markup import ordered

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
_IN_ORDER = {"date": ordered.date, "time": ordered.time, "duration": ordered.duration}


def read(token: Token, attributes: dict[str, str], style: Style) -> str | None:
    asked = attributes.get("interpret-as", "").lower()
    order = attributes.get("format", "").lower()
    if asked in _IN_ORDER and (value := _IN_ORDER[asked](token.text, order)):
        return style.say_unweighed(value, token)
    if asked == "fraction":
        token = token._replace(text=token.text.replace("+", " "))
    readings = (style.read(token, kind) for kind in _INTERPRETATIONS.get(asked, ()))
    return next(filter(None, readings), None)
