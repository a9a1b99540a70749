"""Names that are made of digits and letters: phones, versions, codes, addresses on the web."""

from saywhat.normalization.engine.patterns import late
from saywhat.normalization.languages.common import ENDINGS
from saywhat.normalization.languages.en import GRAMMAR, LISTS, dictionary
from saywhat.normalization.languages.en.say import letters, numbers
from saywhat.normalization.languages.en.say.voice import Voice, say
from saywhat.normalization.values import Code, Locator, NetworkAddress, Telephone, Version, Year

URL_MARKS = LISTS.mapping("url_marks.tsv")
_PIECE = late(r"\d+|\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+|\p{L}+|\S")


@say.register
def say_telephone(phone: Telephone, voice: Voice) -> str:
    groups = [
        "eight hundred" if group == "800" and place < 2 else say_group(group, voice)
        for place, group in enumerate(phone.groups)
    ]
    return dialled(groups, phone, voice)


def say_group(group: str, voice: Voice) -> str:
    if group.isdecimal():
        return numbers.digits(group, voice)
    return voice.name(group) if dictionary.is_sayable(group) else voice.letters(group)


def dialled(groups: list[str], phone: Telephone, voice: Voice) -> str:
    extension = [f"extension {numbers.digits(phone.extension, voice)}"] if phone.extension else []
    return "plus " * phone.international + voice.pause.join(groups + extension)


@say.register
def say_version(version: Version, voice: Voice) -> str:
    spoken = " point ".join(_say_part(part, voice) for part in version.parts)
    return "version " * version.announced + spoken


@say.register
def say_network_address(address: NetworkAddress, voice: Voice) -> str:
    spoken = " dot ".join(
        numbers.digits(octet, voice) if len(octet) == 3 else _say_part(octet, voice)
        for octet in address.octets
    )
    if address.mask:
        return f"{spoken} slash {_say_part(address.mask, voice)}"
    return f"{spoken} colon {numbers.digits(address.port, voice)}" if address.port else spoken


def _say_part(part: str, voice: Voice) -> str:
    if not part.isdecimal():
        return voice.letters(part)
    if len(part) > 4 or (part[0] == "0" and len(part) > 1):
        return numbers.digits(part, voice)
    return voice.say(Year(part)) if len(part) == 4 else numbers.cardinal(part, voice)


@say.register
def say_code(code: Code, voice: Voice) -> str:
    groups = (
        " ".join(_say_run(run, code.is_serial, voice) for run in runs) for runs in code.groups
    )
    return letters.in_code((voice.pause if code.is_serial else " ").join(groups))


def _say_run(run: str, is_serial: bool, voice: Voice) -> str:
    if run[0].isdecimal():
        whole, *decimals = run.split(".")
        said = numbers.digits(whole, voice) if is_serial else numbers.in_pairs(whole, voice)
        return " point ".join([said, *(numbers.digits(part, voice) for part in decimals)])
    if is_serial:
        is_word = len(run) > 4 and not run.isupper() and dictionary.is_sayable(run)
    else:
        is_small_word = len(run) > 1 and run.istitle() and run.lower() in GRAMMAR["function"]
        is_word = is_small_word or dictionary.is_sayable(run)
    return run if is_word else voice.letters(run)


@say.register
def say_locator(locator: Locator, voice: Voice) -> str:
    if locator.site and voice.urls != "full":
        return voice.say(Locator(locator.site)) if voice.urls == "domain" else ""
    pieces = _PIECE.findall(locator.text.removesuffix("/"))
    earlier = ["", *pieces]
    spoken = [_say_piece(one, mark, voice) for one, mark in zip(pieces, earlier, strict=False)]
    if locator.text[0] == "#":
        spoken[0] = "hashtag"
    return " ".join(spoken)


def _say_piece(piece: str, previous: str, voice: Voice) -> str:
    if piece.isdecimal():
        if len(piece) == 4 and piece[:2] in ("19", "20"):
            return voice.say(Year(piece))
        is_small = piece[0] != "0" and (len(piece) <= 2 or piece == "100")
        return (numbers.cardinal if is_small else numbers.digits)(piece, voice)
    if not piece.isalpha() or not piece.isascii():
        return URL_MARKS.get(piece, piece)
    lower = piece.lower()
    if previous == "." and lower in ENDINGS["spelled"]:
        return voice.letters(piece)
    is_short_word = len(piece) == 2 and (lower in GRAMMAR["function"] or lower[1] in "aeiou")
    if lower in ENDINGS["said"] or (is_short_word and dictionary.is_word(lower)):
        return piece
    return piece if dictionary.is_sayable(piece) else voice.letters(piece)
