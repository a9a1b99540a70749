"""The ways in which people say a written token, beside the one that the voice chooses."""

import random
import re

from saywhat import Span
from saywhat.normalization.languages.en.say import Voice, numbers

_VOICES = (Voice(), Voice(british=True))


def ways(span: Span) -> list[str]:
    """The voice's own comes first."""
    written, found = span.written.strip(), [span.spoken]
    if clock := re.match(r"(\d\d?)[:.](\d\d)(.*)", written * (span.kind == "TIME")):
        found += _times(int(clock[1]), int(clock[2]), clock[3])
    elif re.fullmatch(r"[1-9]\d?,?\d{2,3}", written):
        found += _integers(written.replace(",", ""), span.kind)
    elif price := re.fullmatch(r"[$£]([1-9]\d?)\.(99|95|49)", written):
        found.append(" ".join(numbers.cardinal(part, _VOICES[0]) for part in price.groups()))
    found += [re.sub(r"^one (?=hundred|thousand)", "a ", one) for one in found]
    found += [one.replace("zero", "oh") for one in found if one != "zero"]
    found += [one.removeprefix("zero ") for one in found if one.startswith("zero point")]
    return list(dict.fromkeys(found))


def pick(span: Span, chance: random.Random) -> str:
    found = ways(span)
    return found[0] if chance.random() < 0.35 else chance.choice(found)


def _integers(digits: str, kind: str) -> list[str]:
    whole = [numbers.cardinal(digits, voice) for voice in _VOICES]
    pairs = numbers.in_pairs(digits, _VOICES[0])
    if kind == "DATE":
        return [*whole, pairs] if digits.startswith("20") else [pairs]
    if kind != "CARDINAL":
        return [pairs, numbers.digits(digits, _VOICES[0])]
    # Of counts, only `twelve hundred` and `two fifty` are said in pairs.
    is_paired = digits.endswith("00") or (len(digits) == 3 and int(digits[1:]) > 20)
    return [*whole, pairs] if is_paired else whole


def _times(hour: int, minute: int, rest: str) -> list[str]:
    if not minute or not 1 <= hour <= 12:
        return []
    half = "".join(f" {letter} m" for letter in re.findall(r"([ap])\.?m", rest.lower()))
    gap, named = min(minute, 60 - minute), hour if minute <= 30 else hour % 12 + 1
    size = {15: "quarter", 30: "half"}.get(gap) or numbers.cardinal(gap, _VOICES[0])
    joints = ("past", "after") if minute <= 30 else ("to",)
    last = numbers.cardinal(named, _VOICES[0])
    return [f"{size} {joint} {last}{half}" for joint in joints if gap % 5 == 0]
