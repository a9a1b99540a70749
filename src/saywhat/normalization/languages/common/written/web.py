"""Addresses on the web and on disk."""

from saywhat.normalization.engine.patterns import late
from saywhat.normalization.engine.templates import Condition, Part
from saywhat.normalization.languages.common import ENDINGS
from saywhat.normalization.languages.common.written.shapes import SHAPES
from saywhat.normalization.values import Locator, Operator, Value, series

_ENDINGS = frozenset().union(*ENDINGS.values()) - ENDINGS["also a word"]
_SITE = late(r"(?i)(?:\w+://)?+(?:[^/@]*@)?+(?:www\.)?+(?P<site>[\w.-]+)")
_ENDING = late(r"(?<=\.)\w+")


def _url(text: str) -> Locator:
    site = _SITE.match(text)
    return Locator(text, site["site"] if site else "")


def _with_known_ending(text: str) -> Locator | None:
    """A site's bare name is no URL: `Amazon.com` may be the subject of its sentence."""
    endings = _ENDING.findall(text)
    if not any(not ending.istitle() and ending.lower() in _ENDINGS for ending in endings):
        return None
    url = _url(text)
    is_url = url.site != text and url.site.rpartition(".")[2].lower() in ENDINGS["of a site"]
    return url if is_url and "." in url.site else Locator(text)


def _identifier(text: str) -> Value | None:
    """Its underscores only part words. After a single letter, one is a subscript."""
    first, *others = text.split("_")
    if not first[0].isalpha():
        return None
    link = Operator("_") if len(first) == 1 and len(others) == 1 else None
    return series(Locator(first), link, *map(Locator, others))


rule = SHAPES.extended(
    scheme=Part(r"(?i:(?:https?|s?ftp|file|wss?|s3)://|www\.|localhost:)(?=[\w/])"),
    # A URL takes no closing bracket that it did not open, and none of the sentence's punctuation.
    tail=Part(r"""(?:[^\s<>"“”()\[\]]|\(\w{1,40}\))*(?<![.,;:!?'*_~…])"""),
    query=Part(r"[/?#](?=\w)"),
    user=Part(r"[\p{Latin}\d][\w.+%-]{0,63}+"),
    label=Part(r"[\w-]{1,63}+"),
    folder=Part(r"[\w.~%+-]{0,80}[\w~]"),
    suffix=Part(r"[A-Za-z]{2,6}[34]?(?!\w)"),
    small_suffix=Part(r"[a-z]{2,6}[34]?"),
    dotfile=Part(r"git\w*|[a-z]+rc"),
    name=Part(r"[a-z]\w{1,30}+"),
    piece=Part(r"[A-Za-z\d]{1,40}+"),
    name_end=Condition(r"(?!\w)"),
    handle=Part(r"\p{L}(?:[\w.]{0,40}\w)?"),
    topic=Part(r"(?:\d{1,4}(?=\p{L}{3}))?\p{L}\w{1,60}"),
    alone=Condition(r"""(?<![^\s("'=])"""),
    mailbox_start=Condition(r"(?<![\w.+-])"),
    name_start=Condition(r"(?<![\w.])(?=[\p{Latin}\d_])"),
    mark_start=Condition(r"(?<![\w@])"),
    from_root=Condition(r"(?=/\p{L}[\w.-]*/[\w.]|/(?:etc|usr|tmp|var|api)\b)"),
    tag_start=Condition(r"(?<![\w#&])(?!#[A-Z]{1,5}-?\d|#[\da-fA-F]{6}\b)"),
).rule

RULES = (
    rule("URL", "see ⟨https://example.com/a?b=1⟩.", "<start>{scheme}{tail}", ELECTRONIC=_url),
    rule(
        "e-mail address",
        "write to ⟨jo.li+news@example.org⟩.",
        "<mailbox_start>{user}@{label}(.{label}){1,6}",
        ELECTRONIC=Locator,
    ),
    rule(
        "domain or file",
        "open ⟨src/main_2.py⟩ now",
        "<name_start>({label}/){0,8}({label}.){1,8}{suffix}[:#{2,5}][{query}{tail}|/]",
        ELECTRONIC=_with_known_ending,
    ),
    rule(
        "path",
        "in ⟨~/.config/app⟩.",
        "<alone>(~|.[.]|<from_root>)(/{folder}){1,}[/]",
        ELECTRONIC=Locator,
    ),
    rule(
        "Windows path",
        r"in ⟨C:\Users\jo⟩.",
        r"<start>{capital}:(\\(Program Files|{folder})){1,}[\\]",
        ELECTRONIC=Locator,
    ),
    rule("dotfile", "edit ⟨.bashrc⟩ first", "<alone>.{dotfile}<boundary>", ELECTRONIC=Locator),
    rule(
        "file type",
        "as a ⟨.pdf⟩ file",
        "<alone>.{small_suffix}<boundary>",
        ELECTRONIC=_with_known_ending,
    ),
    rule(
        "dotted name",
        "set ⟨server.cache.size⟩",
        "<name_start>{name}(.{name}){2,8}<word_end>",
        ELECTRONIC=Locator,
    ),
    rule(
        "name with underscores",
        "set ⟨max_retry_count⟩",
        "<name_start>{piece}(_{piece}){1,12}<name_end>",
        CODE=_identifier,
    ),
    rule("handle", "follow ⟨@jo_li⟩.", "<mark_start>@{handle}", ELECTRONIC=Locator),
    rule("hashtag", "tag it ⟨#ThrowbackThursday⟩", r"<tag_start>\#{topic}", ELECTRONIC=Locator),
)
