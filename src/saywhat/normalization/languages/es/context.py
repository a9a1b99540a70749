"""What the words around a number say of it."""

from functools import lru_cache
from typing import NamedTuple

from saywhat.normalization.engine.patterns import late
from saywhat.normalization.engine.templates import any_of
from saywhat.normalization.engine.tokens import Token
from saywhat.normalization.languages.es import GROUPS, MONTHS, TABLES
from saywhat.normalization.languages.es.nouns import Noun, noun

_WORD = late(r"\p{L}+|\d+|[^\s*#]")
_NEXT_WORDS = late(r""" ?["“«]?(\p{L}[\p{L}²³]*+)(?: (\p{L}++))?""")
# The number that shares its noun: `200 o 300 casas`, `200 mil 500 casas`, `1 de las casas`.
_SHARING = late(
    r"(?:(?: (?:[ayou]|hasta|de cada)(?: l[ao]s)? | ?[-–] ?|(?<=mil) )\d[\d.,]*+(?: \d{3})*+"
    r"(?: mil\b)?| de(?= (?:l[ao]s|ell[ao]s|est?[ao]s)\b(?! \d\d?:))| de [smt][ui]s\b)"
)
# What is said of the number shows its gender: `601 eran mujeres`, `1 está rota`.
_COPULA = late(rf" (?:no )?{any_of(GROUPS['copula'])}(?= )")
_COUNT_BEFORE = late(r"(?r)(?<![\d.,])(?!1\d{3} |20\d\d )\d[\d.,]* (\p{L}+[sS])\b[^.:;!?]*$")
_NUMBER_NEXT = late(r"(?: a | de cada |[-–])\d")
_YEAR = late(r"1\d{3}|20\d\d")
_PARTICIPLE = late(r"[aií]d[ao]s$")
_MONTHS = frozenset(spellings[0] for spellings in MONTHS)
_EITHER_GENDER = late(r"(?:[ae]nte|ble|ista)s$")
_FEMININE_PLURAL = Noun(is_feminine=True, is_plural=True)


class Context(NamedTuple):
    words: list[str]
    """Those before it, in lower case and with their punctuation, the nearest first."""
    determiner: Noun | None
    counted: Noun | None
    """The noun that follows at once."""
    shared: Noun | None
    """The one that follows another number, or a verb such as `eran`."""
    is_name_next: bool

    @property
    def last(self) -> str:
        return self.words[0]

    @property
    def counts_several(self) -> bool:
        return bool(self.counted and self.counted.is_plural and not self.is_name_next)

    def mentions(self, group: str, within: int | None = None) -> bool:
        return not GROUPS[group].isdisjoint(self.words[:within])

    def is_cued(self, group: str) -> bool:
        """Whether a word of the group stands before it, with little but filler between."""
        for word in self.words:
            if word in GROUPS[group]:
                return True
            if word not in GROUPS["filler"] and word not in ":.°":
                break
        return False


@lru_cache(maxsize=64)
def context_of(token: Token) -> Context:
    words = [*_WORD.findall(token.before.lower())[::-1], "", "", ""]
    sharing = _SHARING.match(token.text + token.after, len(token.text))
    if sharing:
        shared = _noun_in(token.after[len(sharing[0]) :], or_determiner=True)
    else:
        shared = _predicate(token)
    following = token.next_word
    is_name_next = following[:1].isupper() and not is_shouted(token)
    return Context(words, _determiner(words), _noun_in(token.after), shared, is_name_next)


def is_shouted(token: Token) -> bool:
    """Whether it stands among words in capitals, where a capital marks no name."""
    return token.next_word.isupper() and (token.before[-12:] + token.after).isupper()


def counted_earlier(token: Token) -> Noun | None:
    """The noun that a number leaves out: `pedí 2 camisas y llegó 1`."""
    context = context_of(token)
    is_elliptic = context.last in GROUPS["before a part"] or (
        token.text == "1" and (context.last.endswith(("ó", "é")) or token.next_word == "más")
    )
    earlier = (
        is_elliptic and not _NUMBER_NEXT.match(token.after) and _COUNT_BEFORE.search(token.before)
    )
    return noun(earlier[1]) if earlier else None


def _predicate(token: Token) -> Noun | None:
    copula = _COPULA.match(token.after)
    return _noun_in(token.after[copula.end() :], or_determiner=True) if copula else None


def is_year(token: Token) -> bool:
    """`en 1991 científicos` is one, and `con 1991 científicos` and `en 1500 casas` are not."""
    context = context_of(token)
    if not _YEAR.fullmatch(token.text):
        return context.last == "año" and context.words[1] in ("el", "del")
    if not context.counts_several:
        return not context.determiner and not (context.shared and token.text.endswith("00"))
    last, earlier = context.words[:2]
    if last == "de" and (earlier in _MONTHS or earlier in GROUPS["part of a year"]):
        return True
    if token.text.endswith("00") and token.text != "2000":
        return False
    if last in GROUPS["before a year"] or (last == "y" and _YEAR.fullmatch(earlier)):
        return True
    if _PARTICIPLE.search(token.next_word) and token.next_word not in GROUPS["often counted"]:
        return True
    is_counted = token.next_word in GROUPS["often counted"] or token.next_word in TABLES.units
    is_estimate = earlier in GROUPS["hedge"] or earlier in GROUPS["amount word"]
    return last in ("de", "para") and token.text > "18" and not is_counted and not is_estimate


def _determiner(words: list[str]) -> Noun | None:
    """Of a plural: `las 200`, `unas 200`, `de ellas, 200`, `de las que 200`."""
    if words[0] == "," and words[2] == "de":
        return _plural_determiner(words[1])
    if words[0] in ("que", "cuales") and words[2] == "de":
        return _FEMININE_PLURAL if words[1] == "las" else None
    is_hedged = words[0] == "de" and words[1] in GROUPS["hedge"]
    return _plural_determiner(next(one for one in words[is_hedged:] if one not in GROUPS["hedge"]))


def _plural_determiner(word: str) -> Noun | None:
    is_feminine = word in GROUPS["feminine plural"]
    return Noun(is_feminine, True) if is_feminine or word in GROUPS["masculine plural"] else None


def _noun_in(after: str, *, or_determiner: bool = False) -> Noun | None:
    if not (match := _NEXT_WORDS.match(after)):
        return None
    first, second = match.groups("")
    if or_determiner and (found := _plural_determiner(first)):
        return found
    if first.lower() in GROUPS["either gender"]:
        return noun(second) or noun(first)
    if _EITHER_GENDER.search(first) and noun(second) == _FEMININE_PLURAL:
        return _FEMININE_PLURAL
    return Noun(False, False) if first in GROUPS["stressed a"] else noun(first)
