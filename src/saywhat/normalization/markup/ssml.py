"""Telling that an input is an SSML document, that it is well-formed, and what of it to leave."""

from typing import NamedTuple, NoReturn
from xml.parsers import expat

from saywhat._errors import SaywhatError
from saywhat.normalization.engine.patterns import late
from saywhat.normalization.markup import tags

OPENING = late(r"\s{0,200}+(?:<\?xml\s|<!DOCTYPE speak|<speak[\s>/])")


class MalformedSsml(SaywhatError):
    """Its line and column are those within the one text."""


class _Scope(NamedTuple):
    element: str
    keeps_text: bool


class Document:
    """Takes the document in pieces, as the rest of the pipeline does."""

    def __init__(self, language: str) -> None:
        self._language = language
        self._scopes = [_Scope("", keeps_text=False)]
        """The open elements that decide whether text is read, and their namesakes inside them."""
        self._parser = expat.ParserCreate("utf-8")
        self._parser.EntityDeclHandler = _refuse_entity
        self._has_started = False

    @property
    def keeps_text(self) -> bool:
        """Whether the text after the last tag is in another language, or is the voice's to read."""
        return self._scopes[-1].keeps_text

    def note(self, written: str) -> None:
        """Takes each stretch that is kept as written, and follows the tags among them."""
        tag = tags.TAG.compiled.fullmatch(written)
        if not tag or tag["empty"]:
            return
        name, inner = tag["name"], self._scopes[-1]
        if tag["closing"]:
            if name == inner.element:
                self._scopes.pop()
        elif name in tags.VERBATIM_ELEMENTS:
            self._scopes.append(_Scope(name, keeps_text=True))
        elif "xml:lang" in (attributes := tags.attributes(tag)):
            self._scopes.append(_Scope(name, tags.is_foreign(attributes, self._language)))
        elif name == inner.element:
            self._scopes.append(inner)

    def check(self, text: str, *, final: bool) -> None:
        # XML allows no space before its declaration, but a triple-quoted string has one.
        text = text if self._has_started else text.lstrip()
        self._has_started = True
        try:
            self._parser.Parse(text.encode(errors="surrogatepass"), final)
        except expat.ExpatError as error:
            raise MalformedSsml(f"malformed SSML: {error}") from error


def _refuse_entity(name: str, *_: object) -> NoReturn:
    raise MalformedSsml(f"the SSML declares the entity {name}: write its text out instead")
