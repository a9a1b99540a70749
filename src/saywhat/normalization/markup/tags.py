"""A voice's own tags, which pass through, and the SSML elements that say how to read their text."""

import html

import regex

from saywhat.normalization.engine.tokens import CONTEXT, Token
from saywhat.normalization.kinds import Kind
from saywhat.normalization.markup import say_as
from saywhat.normalization.markup.claims import Claim, Claims, Rule, Search, keep
from saywhat.normalization.markup.cursor import Cursor, Pattern

LONGEST_TAG = 10_000
VERBATIM_ELEMENTS = ("say-as", "phoneme", "spell")
"""Where one of these stays, its text is the voice's to read."""

_NAME = r"[A-Za-z][\w:.-]*+"
_VALUE = r"""(?:"[^"<]*+"|'[^'<]*+'|[^\s"'<>/]++)"""
_ATTRIBUTES = rf"(?:\s++(?P<names>[\w:.-]++)\s*+=\s*+(?P<values>{_VALUE}))*+\s*+"
_TAG = rf"<(?P<closing>/)?(?P<name>{_NAME}){_ATTRIBUTES}(?P<empty>/)?>"
_END_TAG = r"</(?P=name)\s*+>"
_SPECIAL_TOKEN = r"<\|[^\s|<>]{1,40}+\|>"
COMMENT = r"<!--(?:-?>|(?:[^-<]++|-(?!->)|<(?!!--))*+-->)"
DECLARATION = r"<(?:\?[a-z]|!(?i:DOCTYPE))[^<>]*+>"

TAG = Pattern(_TAG, reach=LONGEST_TAG)
_TEXT = Pattern(r"(?P<text>[^<]*+)</(?:say-as|sub)\s*+>", reach=LONGEST_TAG)
_FOLLOWING = Pattern(rf"[^<\r\n]{{0,{CONTEXT}}}+", reach=LONGEST_TAG)
_ELEMENT = Pattern(rf"{_TAG}(?s:.)*?{_END_TAG}", reach=LONGEST_TAG)


def attributes(tag: regex.Match[str]) -> dict[str, str]:
    pairs = zip(tag.captures("names"), tag.captures("values"), strict=True)
    return {
        name.lower(): html.unescape(value[1:-1] if value[:1] in ("'", '"') else value)
        for name, value in pairs
    }


def is_foreign(given: dict[str, str], language: str) -> bool:
    """An empty `xml:lang` names no language."""
    return given.get("xml:lang", "").lower().replace("_", "-").split("-")[0] not in (language, "")


def _read_element(cursor: Cursor) -> Claims:
    """`sub` and `say-as`. One that asks for what we cannot do stays for the voice."""
    tag = cursor.match(TAG)
    if not tag or tag["name"] not in ("sub", "say-as") or tag["closing"] or tag["empty"]:
        return None
    given = attributes(tag)
    if is_foreign(given, cursor.words.language) or not (rest := cursor.match(_TEXT, tag.end())):
        return None
    if tag["name"] == "sub":
        spoken = given.get("alias")
    else:
        token = Token(html.unescape(rest["text"]).strip())
        if cursor.style.forms:  # The words around it choose its form.
            after = cursor.match(_FOLLOWING, rest.end())
            before = TAG.compiled.sub("", cursor.line)[-CONTEXT:]
            token = Token(token.text, before, after[0] if after else "")
        spoken = say_as.read(token, given, cursor.style)
    return None if spoken is None else [Claim(tag.start(), rest.end(), spoken, Kind.SSML, " ")]


def _keep_element(cursor: Cursor) -> Claims:
    """Outside a document an element may never be closed, so it counts only once it is."""
    tag = cursor.match(TAG)
    if not tag or tag["closing"] or tag["empty"]:
        return None
    if tag["name"] in VERBATIM_ELEMENTS or is_foreign(attributes(tag), cursor.words.language):
        element = cursor.match(_ELEMENT)
        return keep(element, cursor.style) if element else None
    return None


READ_ELEMENT = Search("<", _read_element)
KEEP_ELEMENT = Search("<", _keep_element)
RULES = (
    Rule("<", rf"{_TAG}|{_SPECIAL_TOKEN}", keep, reach=LONGEST_TAG),
    Rule("<", rf"{COMMENT}|{DECLARATION}|<!\[CDATA\[", keep, reach=LONGEST_TAG),
    Rule("\x1b", r"\x1b\[[\d;]{0,30}+[A-Za-z]", keep),  # A terminal's colours.
)
XML_RULES = (Rule("]", r"\]\]>", keep), Rule("<", r"<[^<>]*+>", keep, reach=LONGEST_TAG))

_IPA = "ˈˌːəɹɪʊɛɔæɑɒɜʌθðʃʒŋɡᵊᵻʤʧɾʔɐɚɝ"
_PHONEMES = rf"(?=[^\n/<>\[\]]*[{_IPA}])[^\n/<>\[\]]++"
# Kokoro's phonemes and stress, Piper's and Cartesia's phonemes, and Rime's phonemes and pauses.
PRONUNCIATION = Rule(
    "[<{",
    rf"\[(?:[\w'-]++ ){{0,2}}+[^\s\[\]]++\]\((?:/{_PHONEMES}/|[-+][12]|[-+]?0\.5)\)"
    rf"|\[\[{_PHONEMES}\]\]|<<{_PHONEMES}>>|\{{[A-Za-z]*+(?:[012][A-Za-z@]++)++\}}|<\d{{2,5}}+>",
    keep,
    reach=100,
)

_MORE_WORDS = r"(?: [\p{L}-]{1,20}+){1,3}+"
_LENGTH = r"(?<=pause|break|silence) [\d.]++ ?m?s?"
# A setting has a name of some length, where a statistic has a letter or capitals.
_SETTING = r"(?<=\p{Ll}{3}|_\w+)[:=] ?[\w.]{1,20}+"
# [laugh], [clears throat], [pause 2s], [S1], [speed=1.2]; but not [see page 5] or [P=0.02].
VOICE_TAG = Rule("[", rf"\[/?\p{{L}}[\w-]{{0,30}}+(?:{_MORE_WORDS}|{_LENGTH}|{_SETTING})?\]", keep)
