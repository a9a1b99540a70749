"""Abbreviations that end a compound, and initialisms with small letters."""

from saywhat.normalization.engine.templates import Condition, Part, any_of
from saywhat.normalization.languages.de import GRAMMAR
from saywhat.normalization.languages.de.written.parts import OWN
from saywhat.normalization.values import Expansion, Letters

_LAST_PARTS = {"str.": "straße", "nr.": "nummer", "Str.": "Straße", "Nr.": "Nummer"}
_FLOORS = {"EG": "Erd", "OG": "Ober", "UG": "Unter", "DG": "Dach"}
_BEARINGS = {"N": "Nord", "O": "Ost", "S": "Süd", "W": "West"}

rule = OWN.extended(
    first_part=Part(r"\p{L}\p{Ll}{2,30}"),
    last_part=Part(any_of(_LAST_PARTS), _LAST_PARTS.get),
    after_a_hyphen=Condition(r"(?<=\p{L}-)"),
    mixed=Part(any_of(GRAMMAR["mixed initialism"]).replace(r"e\.V", r"e\. ?V")),
    floor=Part(rf"{any_of(_FLOORS)}(?!-)", _FLOORS.get),
    after_a_storey=Condition(r"(?<=\b\d\d?\. ?|\b(?:[Ii]m|[Ii]ns|[Zz]um) )"),
    bearing=Part(any_of(_BEARINGS), _BEARINGS.get),
    after_an_angle=Condition(r"(?<=\d[′″] ?)"),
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
        "floor",
        "im 3. ⟨OG⟩",
        "<after_a_storey>{floor}<word_end>",
        ABBREVIATION=lambda floor: Expansion(f"{floor}geschoss"),
    ),
    rule(
        "bearing",
        "48° 8′ ⟨N⟩",
        "<after_an_angle>{words:bearing}<word_end>",
        ABBREVIATION=Expansion,
    ),
    rule(
        "sentence of a law",
        "Abs. 2 ⟨S.⟩ 1",
        "<after_a_paragraph>S.",
        ABBREVIATION=lambda: Expansion("Satz"),
    ),
)
