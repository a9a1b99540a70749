"""Roman numerals. Up to the tenth, a century or a monarch is an ordinal."""

from saywhat.normalization.engine.patterns import late
from saywhat.normalization.engine.templates import Condition, Part
from saywhat.normalization.engine.tokens import Token
from saywhat.normalization.languages.common.roman import roman_value
from saywhat.normalization.languages.es import GROUPS
from saywhat.normalization.languages.es.agreement import Form
from saywhat.normalization.languages.es.context import context_of, is_shouted
from saywhat.normalization.languages.es.written.parts import PARTS
from saywhat.normalization.values import Expansion, Inflected, Number, Ordinal, Value, series

_LAST_ORDINAL = 10
_HIGHEST_RULER = 23
_NUMERAL = r"(?:[IVX]+|[ivx]+)"
_LINK = r"(?:,| [yeoa]| al| hasta(?: el)?| y(?: el| del)| ?[-–/])"
_IN_CENTURIES = late(rf"(?r)\b(?:(?i:siglos?|milenio)|ss?\.) ?(?:{_NUMERAL}{_LINK} ?){{0,5}}$")
_IN_A_LIST = late(rf"(?r)\b[IVX]+{_LINK} ?$")
_NAME = late(r"(?r)\b(\p{Lu}\p{L}+) (?:[IVX]+ (?:de \p{Lu}\p{L}+ )?y )?$")
_INITIAL = late(r"\. ?(\p{Lu}\p{L}*)")
_ARTICLES = GROUPS["possessive"].union(
    *(
        GROUPS[f"{gender} {count}"]
        for gender in ("masculine", "feminine")
        for count in ("singular", "plural")
    )
)
_NO_NAMES = GROUPS["numbered"] | GROUPS["opener"]
_TITLE = late(r" (?:del?|el|la) \p{Lu}| \(\d{3,4} ?[-–]")


def _counted(number: int) -> Value:
    return Inflected(Number(str(number)), Form.ALONE)


def _in_succession(number: int) -> Value:
    return Ordinal(str(number), regnal=True) if number <= _LAST_ORDINAL else _counted(number)


def _century(numeral: int, token: Token) -> Value | None:
    is_century = _IN_CENTURIES.search(token.before) or _is_century_alone(token)
    if not is_century or token.next_word == "milenio":
        return None
    return (
        Inflected(Ordinal(str(numeral)), Form.ALONE)
        if numeral <= _LAST_ORDINAL
        else _counted(numeral)
    )


def _is_century_alone(token: Token) -> bool:
    """`a finales del XIX llegan`."""
    context = context_of(token)
    is_dated = context.mentions("century") or context.words[1] in GROUPS["part of a year"]
    is_alone = context.last in ("el", "del", "al") and not context.is_name_next
    return is_dated and is_alone and token.text.isupper()


def _short_century(numeral: int, token: Token) -> Value | None:
    """With a capital it may be two initials."""
    if token.text[0] == "S" and numeral in (1, 5, 10):
        return None
    word = "siglos" if token.text[1] == "s" else "siglo"
    return series(Expansion(word), _century(numeral, token._replace(before="siglo ")))


def _is_initial(token: Token) -> bool:
    """`Juan V. Gómez`, and not `Carlos V. Su hijo`."""
    match = _INITIAL.match(token.after) if len(token.text) == 1 else None
    return bool(match and match[1].lower() not in GROUPS["opener"])


def _is_numeral(token: Token) -> bool:
    """Whatever stands around it."""
    is_a_verb = token.text == "VI" and is_shouted(token)
    return len(token.text) > 1 and token.text not in GROUPS["no numeral"] and not is_a_verb


def _monarch(roman: int, token: Token) -> Value | None:
    name = found[1].lower() if (found := _NAME.search(token.before)) else ""
    is_named = (name in GROUPS["king"] or name in GROUPS["queen"]) and not _is_initial(token)
    return _in_succession(roman) if is_named and roman <= _HIGHEST_RULER else None


def _before_its_noun(roman: int, token: Token) -> Value | None:
    """`la II República`. One letter needs an article, and a noun with a capital."""
    context = context_of(token)
    if not context.counted or context.last in GROUPS["numbered"]:
        return None
    has_article = context.last in _ARTICLES
    follows_a_name = token.last_word.istitle() and not has_article and context.last not in _NO_NAMES
    if token.next_word in GROUPS["ranked"] and token.text[0] in "IVX" and not follows_a_name:
        return Ordinal(str(roman))
    if not _is_numeral(token):
        is_possible = token.text in ("I", "V", "X", "XL", "XXX") and has_article
        return Ordinal(str(roman)) if is_possible and context.is_name_next else None
    is_ranked = not follows_a_name and (context.is_name_next or has_article)
    return Ordinal(str(roman)) if is_ranked else None


def _numbered(roman: int, token: Token) -> Value | None:
    is_listed = context_of(token).last in GROUPS["numbered"] or _IN_A_LIST.search(token.before)
    is_small = token.text in ("I", "V", "X", "VI", "XXX")
    is_initial = _is_initial(token) and not token.last_word.islower()
    is_numbered = is_listed and is_small and not is_initial
    return _counted(roman) if is_numbered or _is_numeral(token) else None


def _after_a_name(roman: int, token: Token) -> Value | None:
    """Most likely a ruler's. One letter needs a realm or a byname: `Mitrídates I de Partia`."""
    is_named = token.last_word.istitle() and token.last_word.isalpha()
    context = context_of(token)
    if (
        not is_named
        or context.last in _NO_NAMES
        or context.mentions("work", 4)
        or roman > _HIGHEST_RULER
    ):
        return None
    has_title = token.text in "IVX" and _TITLE.match(token.after)
    return _in_succession(roman) if _is_numeral(token) or has_title else None


rule = PARTS.extended(
    numeral=Part(
        r"X{0,2}(?:IX|IV|VI{0,3}|I{1,3})|XX?|x{0,2}(?:ix|iv|vi{0,3}|i{1,3})|xx?", roman_value
    ),
    apart=Condition(r"(?<![\p{L}\d]|\p{L}[.'&])"),
    ends=Condition(r"(?![\p{L}\d]|['&]\p{L}|\.\p{L}\.|-\d)"),
).rule

RULES = (
    rule("century", "siglo ⟨XIX⟩", "<start>{numeral}<word_end>", CARDINAL=_century),
    rule(
        "century in short",
        "del ⟨s. XX⟩",
        "<apart>(s|S|ss).[ ]{numeral}<ends>",
        CARDINAL=_short_century,
    ),
    rule("monarch", "Isabel ⟨II⟩", "<apart>{roman}<ends>", yields=True, ORDINAL=_monarch),
    rule(
        "numeral before its noun",
        "el ⟨III⟩ Congreso",
        "<apart>{roman}<ends>",
        yields=True,
        ORDINAL=_before_its_noun,
    ),
    rule(
        "numeral after a name",
        "Evágoras ⟨II⟩",
        "<apart>{roman}<ends>",
        yields=True,
        ORDINAL=_after_a_name,
        CARDINAL=lambda roman, token: _after_a_name(roman, token) and _counted(roman),
    ),
    rule("numeral", "tomo ⟨IV⟩", "<apart>{roman}<ends>", yields=True, CARDINAL=_numbered),
)
