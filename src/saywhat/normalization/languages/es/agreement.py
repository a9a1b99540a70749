"""The forms that a value may take, with the one that grammar expects first."""

from collections.abc import Sequence
from enum import StrEnum

from saywhat.normalization.engine.patterns import late
from saywhat.normalization.engine.tokens import Token
from saywhat.normalization.languages.es import GROUPS
from saywhat.normalization.languages.es.context import Context, context_of, counted_earlier, is_year
from saywhat.normalization.languages.es.nouns import Noun
from saywhat.normalization.values import Expansion, Fraction, Number, Ordinal, Value

_AFTER_A_NAME = late(r"(?r)(?:\p{Ll} \p{Lu}\p{L}* |\p{L}-)$")
_AFTER_A_SCORE = late(r"(?r)\d[-–:]$")


class Form(StrEnum):
    ALONE = "m"
    """`veintiuno`, `tercero`."""
    SHORT = "short"
    """Before a masculine noun: `veintiún`, `tercer`."""
    FEMININE = "f"
    PLURAL = "m.pl"
    FEMININE_PLURAL = "f.pl"
    OF = "of"
    """Itself a noun, before another: `un millón de`, `tres cuartos de`."""


def forms(value: Value, token: Token) -> Sequence[str]:
    match value:
        case Ordinal(regnal=False) if determiner := _plural_determiner(token):
            return [Form.FEMININE_PLURAL if determiner.is_feminine else Form.PLURAL]
        case Ordinal():
            possible = [Form.ALONE, Form.FEMININE, Form.SHORT]
            expected = _of_ordinal(value, token)
        case Number(whole="", fraction=Fraction()) if token.next_word in ("parte", "partes"):
            return [Form.FEMININE]
        case Number() if is_year(token) and not context_of(token).counts_several:
            return ()
        case Number() if possible := _possible(value):
            expected = _of_number(value, token, possible)
        case Expansion() if value.words in GROUPS["title"]:
            return [Form.FEMININE] if context_of(token).last in GROUPS["before a woman"] else ()
        case _:
            return ()
    if not token.next_word and Form.SHORT in possible:
        possible.remove(Form.SHORT)
    return sorted(possible, key=lambda form: form != expected)


def _possible(number: Number) -> list[Form]:
    """None where every form sounds alike."""
    if fraction := number.fraction:
        if fraction.denominator == "2" or number.whole:
            return [Form.ALONE, Form.SHORT, Form.FEMININE]
        return [Form.ALONE, Form.OF]
    if number.scale > 3:
        return []
    digits = (number.whole + "0" * number.scale).zfill(7)
    if digits.endswith("000000"):
        return [Form.ALONE, Form.OF] if number.is_integer and digits.strip("0") else []
    if number.is_integer and digits[-1] == "1" and digits[-2] != "1":
        return [Form.ALONE, Form.SHORT, Form.FEMININE]
    return [Form.ALONE, Form.FEMININE] if max(digits[-3], digits[-6]) > "1" else []


def _of_number(number: Number, token: Token, possible: list[Form]) -> Form:
    context = context_of(token)
    counted = context.counted
    is_singular = number.is_one or (number.fraction and not number.whole)
    if Form.OF in possible:
        return Form.OF if counted and not context.is_name_next else Form.ALONE
    if is_year(token) or _names(token, context, is_one=number.is_one):
        return Form.ALONE
    is_an_hour = number.is_one and context.words[1] in GROUPS["before an hour"]
    if context.last == "la" and (is_an_hour or (counted and counted.is_feminine)):
        return Form.FEMININE
    is_name_next = context.is_name_next and not context.last.endswith("ó")  # `ganó 1 Liga`.
    is_counting = counted and (not is_name_next if is_singular else counted.is_plural)
    head = context.determiner or (
        counted if is_counting else context.shared or counted_earlier(token)
    )
    if head and head.is_feminine:
        return Form.FEMININE
    return Form.SHORT if is_counting else Form.ALONE


def _names(token: Token, context: Context, *, is_one: bool) -> bool:
    """`la línea 1 conecta`, `el 1 queda libre`; but `por día 200 toneladas` counts."""
    if context.counts_several and not is_one:
        return False
    is_labelled = context.last in GROUPS["label"] or context.last in ("el", "del", "al", "un")
    is_in_a_score = is_one and _AFTER_A_SCORE.search(token.before)
    return bool(is_labelled or is_in_a_score or _AFTER_A_NAME.search(token.before))


def _plural_determiner(token: Token) -> Noun | None:
    """`las XII Jornadas`, and not `los 1.º de mayo`."""
    context = context_of(token)
    return context.determiner if context.counted and context.counted.is_plural else None


def _of_ordinal(ordinal: Ordinal, token: Token) -> Form:
    context = context_of(token)
    if ordinal.regnal:
        is_queen = context.last in GROUPS["queen"] or context.last.endswith("a")
        return Form.FEMININE if is_queen and context.last not in GROUPS["king"] else Form.ALONE
    if context.last in GROUPS["feminine singular"]:
        return Form.FEMININE
    if not (counted := context.counted or context.shared) or context.last in GROUPS["label"]:
        return Form.ALONE
    if counted.is_feminine and context.last not in GROUPS["masculine singular"]:
        return Form.FEMININE
    return Form.SHORT if context.counted else Form.ALONE
