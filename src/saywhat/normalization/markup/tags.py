"""A voice's own tags, which pass through, and the SSML elements that say how to read their text."""

import html

import regex

from saywhat.normalization.engine.style import Style
from saywhat.normalization.engine.tokens import FILLER
from saywhat.normalization.kinds import Kind
from saywhat.normalization.markup import say_as
from saywhat.normalization.markup.claims import Claim, Rule

LONGEST_TAG = 10_000

_VALUE = r"""(?:"[^"<]*+"|'[^'<]*+'|[^\s"'<>/]++)"""
_ATTRIBUTES = rf"(?:\s++(?P<names>[\w:.-]++)\s*+=\s*+(?P<values>{_VALUE}))*+\s*+"


def _element(name: str) -> str:
    return rf"<{name}{_ATTRIBUTES}>(?P<text>[^<]*+)</{name}\s*+>"


def _attributes(match: regex.Match[str]) -> dict[str, str]:
    pairs = zip(match.captures("names"), match.captures("values"), strict=True)
    return {
        name: html.unescape(value.strip(value[0]) if value[0] in "'\"" else value)
        for name, value in pairs
    }


def _keep(match: regex.Match[str], style: Style) -> list[Claim]:
    return [Claim(*match.span(), None, Kind.SSML, " ")]


def _substitute(match: regex.Match[str], style: Style) -> list[Claim] | None:
    alias = _attributes(match).get("alias")
    return None if alias is None else [Claim(*match.span(), alias, Kind.SSML, " ")]


def _say_as(match: regex.Match[str], style: Style) -> list[Claim] | None:
    """Where the element asks for what we cannot do, it stays for the voice and its text is read."""
    spoken = say_as.read(html.unescape(match["text"]).strip(), _attributes(match), style)
    return None if spoken is None else [Claim(*match.span(), spoken, Kind.SSML, " ")]


def _show_entity(match: regex.Match[str], style: Style) -> list[Claim] | None:
    character = html.unescape(match[0])
    if len(character) != 1 or character in "\r\n":
        return _keep(match, style) if match[0][1] == "#" else None
    return [Claim(*match.span(), None, Kind.SSML, character.ljust(len(match[0]), FILLER))]


RULES = (
    Rule("<", _element("say-as"), _say_as, reach=LONGEST_TAG),
    Rule("<", _element("sub"), _substitute, reach=LONGEST_TAG),
    Rule("<", _element("phoneme"), _keep, reach=LONGEST_TAG),
    Rule(
        "<",
        rf"</?[A-Za-z][\w:.-]*+{_ATTRIBUTES}/?>|<\|[^\s|<>]{{1,40}}+\|>",
        _keep,
        reach=LONGEST_TAG,
    ),
    Rule(
        "<",
        r"<(?:\?[a-z][^<>]*+>|!--(?:[^-]|-(?!->))*+-->|!DOCTYPE[^<>]*+>|!\[CDATA\[)",
        _keep,
        reach=LONGEST_TAG,
    ),
    Rule("\x1b", r"\x1b\[[\d;]{0,30}+[A-Za-z]", _keep),  # A terminal's colours.
    Rule("&", r"&(?:#\d{1,7}+|#x[\da-fA-F]{1,6}+|[a-z]{2,6}+);", _show_entity),
)
XML_RULES = (Rule("]", r"\]\]>", _keep), Rule("<", r"<[^<>]*+>", _keep, reach=LONGEST_TAG))

# [laugh], [clears throat], [pause 2s], [S1]; but not [see page 5], whose number is to be read.
VOICE_TAG = Rule(
    "[",
    r"\[/?\p{L}[\w-]{0,30}+(?:(?: [\p{L}-]{1,20}+){1,3}+"
    r"|(?<=pause|break|silence) [\d.]++ ?m?s?|[:=] ?[\w.]{1,20}+)?\]",
    _keep,
)
