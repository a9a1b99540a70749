"""Letters with periods, which their neighbours tell from initials or another abbreviation."""

from saywhat.normalization.engine.patterns import late
from saywhat.normalization.engine.templates import Condition, Part
from saywhat.normalization.engine.tokens import Token
from saywhat.normalization.languages.es import GROUPS
from saywhat.normalization.languages.es.written.parts import PARTS
from saywhat.normalization.values import Expansion, Letters

_AFTER_A_NAME = late(r"(?r)\b(?![IVX]+\b)\p{Lu}\p{L}+,? $")


def _dotted(text: str, token: Token) -> Letters | None:
    """`Telefónica, S. A.` and `el D.N.I.`, but not `S. A. Smith` or `300 D. C.`"""
    letters, following = "".join(filter(str.isalpha, text)), token.next_word
    is_before_a_name = following.istitle() and following.lower() not in GROUPS["opener"]
    if letters in GROUPS["after a name"] and _AFTER_A_NAME.search(token.before):
        return None if is_before_a_name and " " in text and letters != "DC" else Letters(letters)
    is_listed = letters in GROUPS["initialism"] and " " not in text
    return Letters(letters) if is_listed and not is_before_a_name else None


rule = PARTS.extended(
    apart=Condition(r"(?<![\p{L}\d]|\p{Lu}\. ?)"),
    dotted=Part(r"[A-Z]\.(?: ?[A-Z]\.){1,4}"),
    no_discount=Condition(r"(?= \d{1,4}+(?![.,]\d| ?[%€$]| (?:euros|pesos)))"),
    before_a_year=Condition(r"(?= ?\d{3,4}\b)"),
).rule

RULES = (
    rule("dotted initialism", "Bimbo, ⟨S.A.⟩", "<apart>{dotted}", LETTERS=_dotted),
    rule(
        "flat",
        "⟨Dto.⟩ 3",
        "<start>Dto.<no_discount>",
        ABBREVIATION=lambda: Expansion("departamento"),
    ),
    rule(
        "circa",
        "nació ⟨c.⟩ 1450",
        "<apart>c.<before_a_year>",
        ABBREVIATION=lambda: Expansion("hacia"),
    ),
)
