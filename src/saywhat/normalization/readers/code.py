"""Letters and digits mixed: `MP3`, `COVID-19`, `SW-274`, `12A`, `1Z999AA1`."""

import regex

from saywhat.normalization import wordlists
from saywhat.normalization.readers import letters, numbers
from saywhat.normalization.styles import Style
from saywhat.normalization.tokens import Token

_CODE = regex.compile(r"(?=.*\d)([A-Za-z\d](?:[A-Za-z\d.-]*[A-Za-z\d])?)('s)?")
_RUN = regex.compile(r"\d+(?:\.\d+)*|[A-Z]+(?![a-z])|[A-Z]?[a-z]+")
_SUFFIXED = regex.compile(r"(\d{1,4})(ers|ish)")
_FORMULA = regex.compile(r"(?:(?:[CHNOPS]|Cl|Na|Ca|Fe|Al)(?:[1-9]\d?)?)+")
_LONGEST_NAME = 4
"""In runs. A longer mixture is a serial number, in which nothing is a word or a quantity."""


def read(token: Token, style: Style) -> str | None:
    if not (match := _CODE.fullmatch(token.text)):
        return None
    if suffixed := _SUFFIXED.fullmatch(token.text):
        stem = numbers.in_pairs(suffixed[1], style)
        return f"{stem.removesuffix('e')}ers" if suffixed[2] == "ers" else f"{stem}-ish"
    groups = [_RUN.findall(group) for group in match[1].split("-")]
    is_serial = any(len(runs) > _LONGEST_NAME for runs in groups) or len(groups) > _LONGEST_NAME
    is_serial = is_serial and not _FORMULA.fullmatch(match[1])
    is_plural = not is_serial and regex.search(r"[A-Z]-?\d\d+s$|[A-Z]{2}\ds$", match[1])
    if is_plural:
        groups[-1].pop()
    spoken = [" ".join(_say_run(run, is_serial, style) for run in runs) for runs in groups if runs]
    joined = (style.pause if is_serial else " ").join(spoken)
    return (numbers.plural(joined) if is_plural else joined) + (match[2] or "")


def _say_run(run: str, is_serial: bool, style: Style) -> str:
    if run[0].isdecimal():
        whole, *decimals = run.split(".")
        said = numbers.digits(whole, style) if is_serial else numbers.in_pairs(whole, style)
        return " point ".join([said, *(numbers.digits(part, style) for part in decimals)])
    if (
        run.istitle()
        and run.lower() in wordlists.groups("grammar.tsv")["function"]
        and not is_serial
    ):
        return run
    is_word = letters.is_word(run) and not (is_serial and (run.isupper() or len(run) < 5))
    return run if is_word else style.letters(run)
