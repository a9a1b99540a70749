"""Telling that an input is an SSML document, and that it is well-formed."""

from typing import NoReturn
from xml.parsers import expat

import regex

from saywhat._errors import SaywhatError

OPENING = regex.compile(r"\s{0,200}+(?:<\?xml\s|<!DOCTYPE speak|<speak[\s>/])")


class MalformedSsml(SaywhatError):
    """Its line and column are those within the one text."""


class Checker:
    """Takes the document in pieces, as the rest of the pipeline does."""

    def __init__(self) -> None:
        self._parser = expat.ParserCreate("utf-8")
        self._parser.EntityDeclHandler = _refuse_entity
        self._has_started = False

    def feed(self, text: str, *, final: bool) -> None:
        # XML allows no space before its declaration, but a triple-quoted string has one.
        text = text if self._has_started else text.lstrip()
        self._has_started = True
        try:
            self._parser.Parse(text.encode(errors="surrogatepass"), final)
        except expat.ExpatError as error:
            raise MalformedSsml(f"malformed SSML: {error}") from error


def _refuse_entity(name: str, *_: object) -> NoReturn:
    raise MalformedSsml(f"the SSML declares the entity {name}: write its text out instead")
