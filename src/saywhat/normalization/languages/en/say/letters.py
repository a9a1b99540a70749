"""Writing letters so that a synthesizer says their names.

Only A needs care. espeak-ng, from which Piper and Kokoro get their phonemes, takes it for the
article wherever a word follows it in its clause.
"""

import regex

from saywhat.normalization.engine.patterns import late
from saywhat.normalization.engine.templates import any_of
from saywhat.normalization.languages.en import GRAMMAR

NAME_OF_A = "eigh"
"""It always works and looks odd, so it stays only where nothing else does."""

_CLAUSE_END = r"""["”')\]]*(?:[,;:!?…](?!\S)|\.["”')\]]*(?:\s*$|\s+[^\s\p{Ll}])|\s*$| [—–] )"""
_AS_A_LETTER = late(rf"{_CLAUSE_END}|'s\b|-\p{{L}}")
_BEFORE_A_COMMA = late(rf"\b{NAME_OF_A}(?=,)")
_BEFORE_A_WORD = late(rf"\b{NAME_OF_A} (?=[a-z])")
RUNS_INTO_A = rf"(?<=\b(?i:{any_of(GRAMMAR['runs into a'])}) )"
"""Its dictionary has `of a` as one word, so there even `A.I.` fails."""
_RUN_INTO = late(rf"{RUNS_INTO_A}A\b(?:(?:\.[A-Z])++|-)?")
_LONE_A = late(r"(?<!\S)A(?!\S)")
_DOTTED = late(r"(?r)[A-Z]\.[A-Z]$")
_SMALL_WORD = late(r" [a-z]")


def safely(capitals: str, ending: str = "") -> str:
    """In any company. There is no last period, which would end a sentence before a capital."""
    if "A" not in (capitals[:-1] if ending else capitals):
        return " ".join(capitals) + ending
    if len(capitals) > 1 + bool(ending):
        return ".".join(capitals) + ending
    return "-".join(capitals) + ending if ending else NAME_OF_A  # `A.I's` is said with a "dot".


def in_code(spoken: str) -> str:
    """`A-four` needs no respelling."""
    return _BEFORE_A_WORD.sub("A-", spoken)


def plainest(spoken: str, before: str, after: str) -> str:
    """Of the spellings that work between the texts `before` and `after`."""
    if "A" in spoken:  # One that a table gave, as in `Triple A`.
        spoken = _LONE_A.sub(NAME_OF_A, spoken)
    if NAME_OF_A in spoken:
        spoken = _BEFORE_A_COMMA.sub("A", spoken)
        if spoken.rpartition(" ")[2] == NAME_OF_A and _AS_A_LETTER.match(after):
            spoken = spoken.removesuffix(NAME_OF_A) + "A"
    if "A" not in spoken:
        return spoken
    lead = before[-8:]
    spoken = _RUN_INTO.sub(_respelled, lead + spoken, pos=len(lead))[len(lead) :]
    return f"{spoken}." if _SMALL_WORD.match(after) and _DOTTED.search(spoken) else spoken


def _respelled(run: regex.Match[str]) -> str:
    return NAME_OF_A + run[0][1:].replace(".", " ").replace("-", " ")
