"""Writing letters so that a synthesizer says their names.

Only A needs care. espeak-ng, from which Piper and Kokoro get their phonemes, takes it for the
article wherever a word follows it in its clause.
"""

from saywhat.normalization.engine.patterns import late

NAME_OF_A = "eigh"
"""It always works and looks odd, so it stays only where nothing else does."""

_CLAUSE_END = r"""["”')\]]*(?:[,;:!?…](?!\S)|\.["”')\]]*(?:\s*$|\s+[^\s\p{Ll}])|\s*$| [—–] )"""
_AS_A_LETTER = late(rf"{_CLAUSE_END}|'s\b|-\p{{L}}")
_BEFORE_A_COMMA = late(rf"\b{NAME_OF_A}(?=,)")
_BEFORE_A_WORD = late(rf"\b{NAME_OF_A} (?=[a-z])")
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


def plainest(spoken: str, after: str) -> str:
    """Of the spellings that work before the text `after`."""
    if NAME_OF_A in spoken:
        spoken = _BEFORE_A_COMMA.sub("A", spoken)
        if spoken.rpartition(" ")[2] == NAME_OF_A and _AS_A_LETTER.match(after):
            return spoken.removesuffix(NAME_OF_A) + "A"
    if "." in spoken and _SMALL_WORD.match(after) and _DOTTED.search(spoken):
        return f"{spoken}."
    return spoken
