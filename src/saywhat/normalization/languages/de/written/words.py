"""Abbreviations that end a compound, and initialisms with small letters."""

from saywhat.normalization.engine.templates import Condition, Part, any_of
from saywhat.normalization.languages.de import GRAMMAR
from saywhat.normalization.languages.de.written.parts import OWN
from saywhat.normalization.values import Expansion, Letters

_LAST_PARTS = {"str.": "straße", "nr.": "nummer", "Str.": "Straße", "Nr.": "Nummer"}

rule = OWN.extended(
    first_part=Part(r"\p{Lu}\p{Ll}{2,30}"),
    last_part=Part(any_of(_LAST_PARTS), _LAST_PARTS.get),
    after_a_hyphen=Condition(r"(?<=\p{L}-)"),
    mixed=Part(any_of(GRAMMAR["mixed initialism"]).replace(r"e\.V", r"e\. ?V")),
    after_a_paragraph=Condition(r"(?<=(?:§ ?|Abs\. )\d{1,4}[a-z]? )(?=S\. ?\d)"),
).rule

RULES = (
    rule(
        "short last part",
        "⟨Hauptstr.⟩ 5",
        "({first_part}|<after_a_hyphen>){last_part}",
        ABBREVIATION=lambda last_part, first_part="": Expansion(first_part + last_part),
    ),
    rule(
        "mixed initialism",
        "die ⟨GmbH⟩",
        "<start>{mixed}<word_end>",
        LETTERS=lambda text: Letters("".join(filter(str.isalpha, text))),
    ),
    rule(
        "sentence of a law",
        "Abs. 2 ⟨S.⟩ 1",
        "<after_a_paragraph>S.",
        ABBREVIATION=lambda: Expansion("Satz"),
    ),
)
