"""What a page holds that is not read out: scripts, hidden text, note references, page numbers."""

import re
from collections.abc import Mapping

from saywhat.normalization.documents import WORDS

_HIDING_STYLE = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.IGNORECASE)
_STOPS = frozenset(".,;:!?”’\"'")
_SIGNS = r"[*†‡§¶‖↩↑⤴^\ufe0e\ufe0f]{1,4}"
_LABEL = rf"(?:\d{{1,4}}[a-z]?|[A-Za-z]|[ivxlc]{{1,7}}|{_SIGNS})"
_BRACKETED = rf"[\[({{](?:(?i:note|fn|n)\.? ?)?{_LABEL}[\])}}]"
_ROMAN = r"(?=[ivxlc])c{0,3}(?:xc|xl|l?x{0,3})(?:ix|iv|v?i{0,3})"
_PAGE = rf"(?i:(?:page|pg|p)\.?\s*)?(?:\d{{1,5}}[a-z]?|{_ROMAN})"

_PAGE_NUMBER = re.compile(rf"[\W_]{{0,3}}(?i:{_PAGE})[\W_]{{0,3}}")
_NOTE_MARK = re.compile(rf"{_BRACKETED}|{_LABEL}[.,]?")
_LINKED_MARK = re.compile(rf"(?!\()(?:{_BRACKETED})|{_SIGNS}|[⁰¹²³⁴-⁹]+")
_ATTACHED_MARK = re.compile(rf"{_BRACKETED}|{_SIGNS}|[⁰¹²³⁴-⁹]+|\d{{1,4}}")
# What is left of `<sup>[<a>1</a>]</sup>` or `<sup><a>1</a>,<a>2</a></sup>` goes too.
_RAISED_MARK = re.compile(rf"(?:{_BRACKETED}|{_SIGNS}|[\[\](),\s–-])+")
_RAISED_LABELS = re.compile(rf"{_RAISED_MARK.pattern}|{_LABEL}(?:[,–-] ?{_LABEL}){{0,9}}")
_NAMED_PAGE = re.compile(rf"[\[{{](?=(?i:page|pg|p\.)){_PAGE}[\]}}]")


def is_unsaid(element: str, attributes: Mapping[str, str]) -> bool:
    if element in WORDS["unsaid"] or "hidden" in attributes:
        return True
    is_styled_away = _HIDING_STYLE.search(attributes.get("style", ""))
    return bool(is_styled_away or _roles(attributes) & WORDS["unsaid role"])


def unsaid_text(
    element: str, attributes: Mapping[str, str], before: str, *, is_raised: bool
) -> re.Pattern[str] | None:
    """What an element holds if it is only a mark. `before` is the character before it.

    A name is not enough to go by, since a `pagebreak` or a `footnote` may as well hold prose.
    """
    roles = _roles(attributes)
    if roles & WORDS["page"]:
        return _PAGE_NUMBER
    if roles & WORDS["note"] and element not in WORDS["block"]:
        return _NOTE_MARK
    if element == "a" and is_raised:
        return _NOTE_MARK
    if element == "a" and "#" in attributes.get("href", ""):
        return _ATTACHED_MARK if before.isalnum() or before in {*_STOPS, ")"} else _LINKED_MARK
    if element == "sup":
        return _RAISED_LABELS if before in _STOPS else _RAISED_MARK
    return _NAMED_PAGE if element in ("span", "a") else None


def _roles(attributes: Mapping[str, str]) -> set[str]:
    names = " ".join(attributes.get(name, "") for name in ("epub:type", "role", "class"))
    return set(names.lower().replace("-", "").replace("_", "").split())
