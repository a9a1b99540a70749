"""What a page holds that is not read out: scripts, hidden text, note references, page numbers."""

import re
from collections.abc import Mapping
from functools import partial

from saywhat.normalization.documents import WORDS, vocabulary
from saywhat.normalization.languages.language import Language

_HIDING_STYLE = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.IGNORECASE)
_STOPS = frozenset(".,;:!?”“»«’\"'")
_SIGNS = r"[*†‡§¶‖↩↑⤴^\ufe0e\ufe0f]{1,4}"
_LABEL = rf"(?:\d{{1,4}}[a-z]?|[A-Za-zа-я]|[ivxlc]{{1,7}}|{_SIGNS})"
_ROMAN = r"(?=[ivxlc])c{0,3}(?:xc|xl|l?x{0,3})(?:ix|iv|v?i{0,3})"


class Marks:
    """The patterns of what is only a mark, in one language."""

    def __init__(self, language: Language) -> None:
        words = partial(vocabulary.pattern, language)
        bracketed = rf"[\[({{](?:{words('note')}\.? ?)?{_LABEL}[\])}}]"
        page_word = words("page", "short page")
        page = rf"(?:{page_word}\.?\s*)?(?:\d{{1,5}}[a-z]?|{_ROMAN})"
        self.page_number = re.compile(rf"[\W_]{{0,3}}(?i:{page})[\W_]{{0,3}}")
        self.note = re.compile(rf"{bracketed}|{_LABEL}[.,]?")
        self.linked = re.compile(rf"(?!\()(?:{bracketed})|{_SIGNS}|[⁰¹²³⁴-⁹]+")
        self.attached = re.compile(rf"{bracketed}|{_SIGNS}|[⁰¹²³⁴-⁹]+|\d{{1,4}}")
        # What is left of `<sup>[<a>1</a>]</sup>` or `<sup><a>1</a>,<a>2</a></sup>` goes too.
        self.raised = re.compile(rf"(?:{bracketed}|{_SIGNS}|[\[\](),\s–-])+")
        self.raised_labels = re.compile(
            rf"{self.raised.pattern}|{_LABEL}(?:[,–-] ?{_LABEL}){{0,9}}"
        )
        # One letter names a page only with its period.
        self.named_page = re.compile(rf"[\[{{](?={page_word}(?:\.|(?<=\w\w))){page}[\]}}]")


def is_unsaid(element: str, attributes: Mapping[str, str]) -> bool:
    if element in WORDS["unsaid"] or "hidden" in attributes:
        return True
    is_styled_away = _HIDING_STYLE.search(attributes.get("style", ""))
    return bool(is_styled_away or _roles(attributes) & WORDS["unsaid role"])


def unsaid_text(
    element: str, attributes: Mapping[str, str], before: str, marks: Marks, *, is_raised: bool
) -> re.Pattern[str] | None:
    """What an element holds if it is only a mark. `before` is the character before it.

    A name is not enough to go by, since a `pagebreak` or a `footnote` may as well hold prose.
    """
    roles = _roles(attributes)
    if roles & WORDS["page"]:
        return marks.page_number
    if roles & WORDS["note"] and element not in WORDS["block"]:
        return marks.note
    if element == "a" and is_raised:
        return marks.note
    if element == "a" and "#" in attributes.get("href", ""):
        return marks.attached if before.isalnum() or before in {*_STOPS, ")"} else marks.linked
    if element == "sup":
        return marks.raised_labels if before in _STOPS else marks.raised
    return marks.named_page if element in ("span", "a") else None


def _roles(attributes: Mapping[str, str]) -> set[str]:
    names = " ".join(attributes.get(name, "") for name in ("epub:type", "role", "class"))
    return set(names.lower().replace("-", "").replace("_", "").split())
