"""Ordinals in digits. `º` and `°` are typed for each other."""

from saywhat.normalization.engine.templates import Condition, Part
from saywhat.normalization.engine.tokens import Token
from saywhat.normalization.languages.es import GROUPS
from saywhat.normalization.languages.es.agreement import Form
from saywhat.normalization.languages.es.context import context_of
from saywhat.normalization.languages.es.say.numbers import ordinal
from saywhat.normalization.languages.es.written.parts import PARTS
from saywhat.normalization.values import (
    Inflected,
    Letters,
    Measure,
    Number,
    Ordinal,
    Unit,
    Value,
    series,
)

_HIGHEST_BARE = 10


def _with_ending(digits: str, ending: str, token: Token) -> Value | None:
    """The letters are the last of the word: `2do`, `3era`, `4.ª`. So `5do` is none."""
    ending = ending.lower().translate(str.maketrans("ªᵃᵉ", "aae"))
    for form in (Form.FEMININE, Form.ALONE, Form.SHORT, Form.PLURAL, Form.FEMININE_PLURAL):
        if ordinal(int(digits), form).endswith(ending):
            is_adverb = ending.endswith("ro") and context_of(token).last in ("", ",", ".", "y")
            is_open = form == Form.ALONE and not is_adverb  # `1ro quiero saber`.
            return Ordinal(digits) if is_open else Inflected(Ordinal(digits), form)
    return Inflected(Ordinal(digits), Form.ALONE) if ending in ("vo", "avo") else None


def _ranked(digits: str, ring: str, token: Token) -> Ordinal | None:
    context = context_of(token)
    has_article = any(
        context.last in GROUPS[group]
        for group in (
            "masculine singular",
            "feminine singular",
            "possessive",
            "label",
            "ranking verb",
        )
    )
    is_low = int(digits) <= _HIGHEST_BARE and (
        context.counted or _is_dated(token) or (ring == "º" and not context.mentions("weather"))
    )
    is_angle = context.determiner or token.next_word in GROUPS["after degrees"]
    return Ordinal(digits) if (has_article or is_low) and not is_angle else None


def _flat(floor: str, door: str, token: Token) -> Value | None:
    """`C` and `F` may be degrees, in a list of them or after a date."""
    if door in "CF" and not context_of(token).mentions("street"):
        return None
    return series(Inflected(Ordinal(floor), Form.ALONE), Letters(door))


def _is_dated(token: Token) -> bool:
    return token.text[:-1].strip() == "1" and token.next_word == "de"


rule = PARTS.extended(
    rank=Part(r"[1-9]\d{0,3}"),
    ring=Part("[º°]"),
    raised_ending=Part("[ªᵃ]"),
    ending=Part(r"(?:[rdtmvn]|er|av)[oa]s?|er|(?<=\.)[oa]s|ER|ᵉr|[RDTMVN][OA]"),
    bare_ending=Part("[oa]"),
    before_a_word=Condition(r"(?= \p{L}{2})"),
    after_a_house=Condition(r"(?<=\d,? )"),
    after_la=Condition(r"(?<=\b[Ll]a )"),
    before_a_singular=Condition(r"(?= (?:vez|planta|edición|temporada|jornada|cuota)\b)"),
    door=Part("[A-H]"),
    low=Part(r"[1-9]\d?"),
).rule

RULES = (
    rule("ordinal", "el ⟨3.º⟩ piso", "<number_start>{digits:rank}.[ ]{ring}", ORDINAL=Ordinal),
    rule(
        "ordinal with its ending",
        "la ⟨2da⟩ vez",
        "<number_start>{digits:rank}[.]"
        "([ ]{ending:raised_ending}|{ending}<word_end>[.<before_a_word>])",
        ORDINAL=_with_ending,
    ),
    rule(
        "ordinal with one letter",
        "la ⟨2a⟩ vez",
        "<number_start>{digits:low}[.]{ending:bare_ending}[.]<before_a_word>",
        ORDINAL=_with_ending,
    ),
    rule(
        "ordinal with no mark",
        "la ⟨4⟩ vez",
        "<after_la>{digits:low}<before_a_singular>",
        ORDINAL=Ordinal,
    ),
    rule(
        "floor and door",
        "calle Luna 5, ⟨3º C⟩",
        "<after_a_house>{floor:low}[.]{ring}[ ]{door}<word_end>",
        ADDRESS=_flat,
    ),
    rule(
        "ordinal with a ring",
        "el ⟨5°⟩ puesto",
        "<number_start>{digits:rank}[ ]{ring}",
        ORDINAL=_ranked,
    ),
    rule(
        "degrees or ordinal",
        "quedó ⟨25º⟩",
        "<number_start>{digits:rank}[ ]{ring}",
        MEASURE=lambda digits: Measure(Number(digits), Unit("°")),
        ORDINAL=Ordinal,
    ),
)
