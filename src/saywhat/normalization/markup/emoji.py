"""Emoji, dropped or named."""

import unicodedata

import regex

from saywhat.normalization.engine.style import Style
from saywhat.normalization.kinds import Kind
from saywhat.normalization.markup.claims import Claim, Rule, with_spaces_before
from saywhat.normalization.values import Letters

STARTS = "😀"
"""Stands for every character that `CHARACTER` matches."""
# Unicode counts some ordinary symbols among the pictographs.
CHARACTER = (
    r"(?:(?![©®™‼⁉↔-↪♭-♯★☆➕-➗✖])[\p{Extended_Pictographic}\p{Regional_Indicator}\ufe0f\u20e3])"
)

_MODIFIER = r"[\ufe0f\u20e3\p{Emoji_Modifier}\U000e0020-\U000e007f]"
_EMOJI = rf"(\p{{Regional_Indicator}}{{2}}|{CHARACTER}(?:{_MODIFIER}|\u200d{CHARACTER})*+) ?"
_PICTURE = regex.compile(r"\p{Extended_Pictographic}")
_OPENS = regex.compile(
    rf"""(?r)(?:(?:^|[\r\n])[ \t]*(?:(?:[-*+•>#]+|{CHARACTER}+) +)*|(?<!\w)["“(*_]|\| )\Z"""
)
# Alone in a table's cell, these are its content.
_ANSWERS = {**dict.fromkeys("✅✔☑", "yes"), **dict.fromkeys("❌❎🚫", "no")}
_FIRST_INDICATOR = ord("🇦")


def _drop(match: regex.Match[str], style: Style) -> list[Claim]:
    """With one of the gaps beside it, so that no space is left doubled or before a full stop."""
    start, end = with_spaces_before(match), match.end(1)
    before, after = match.string[start - 1 : start], match.string[end : end + 1]
    if (
        before == "|"
        and (answer := _ANSWERS.get(match[1][0]))
        and match.string[match.end() :][:1] == "|"
    ):
        return [Claim(*match.span(1), answer, Kind.EMOJI, " ")]
    if _OPENS.search(match.string[max(0, match.start() - 30) : match.start()]):
        return [Claim(*match.span(), "", Kind.EMOJI, " ")]
    parts_words = after.isalnum()
    return [Claim(start, end, " " if parts_words else "", Kind.EMOJI, " ")]


def _name(match: regex.Match[str], style: Style) -> list[Claim]:
    names = [unicodedata.name(picture, "emoji").lower() for picture in _PICTURE.findall(match[1])]
    if country := [chr(ord(one) - _FIRST_INDICATOR + 65) for one in match[1] if "🇦" <= one <= "🇿"]:
        names = ["flag", style.voice.say(Letters("".join(country)))]
    return [Claim(*match.span(1), " ".join(names), Kind.EMOJI, " ")]


DROP = Rule(STARTS, _EMOJI, _drop, reach=64)
NAME = Rule(STARTS, _EMOJI, _name, reach=64)
