"""The marks that are said between numbers or beside one."""

from unicodedata import normalize

from saywhat.normalization.engine.patterns import late
from saywhat.normalization.engine.templates import Condition, Part, any_of
from saywhat.normalization.engine.tokens import Token
from saywhat.normalization.languages.common.written.codes import code
from saywhat.normalization.languages.de import nouns, phrases
from saywhat.normalization.languages.de.written.parts import DASH, OWN
from saywhat.normalization.values import Operator, Punctuation, Symbols, Term, series

_MARK = f"(?:{DASH}|/)"
_AMOUNT = r"[\d%°\p{Sc}]"
_NUMBER_BEFORE = late(r"(?r)(?:(\p{L}+) )?(?<![\d.,:])(\d{1,9}) ?$")
_NUMBER_AFTER = late(r" ?(\d{1,9})(?![.,:]?\d|\. \p{Lu}| Mi| Mrd)")


def _scoring(token: Token) -> Term | None:
    """`gewann 2-1`, but not `gewann 2-3 Stimmen`."""
    low, high = _NUMBER_BEFORE.search(token.before), _NUMBER_AFTER.match(token.after)
    if not low or not high or phrases.noun_after(token.after[high.end() :])[0]:
        return None
    is_score = len(low[2]) < 3 and len(high[1]) < 3 and phrases.speaks_of_a_score(token)
    return Term.WINS_TO_LOSSES if is_score else None


def _parting(text: str, token: Token) -> Punctuation | None:
    """A range rises, so `2019 – 500 Gäste` has none. Its end may be short: `1914–18`."""
    low, high = _NUMBER_BEFORE.search(token.before), _NUMBER_AFTER.match(token.after)
    if not low or not high or "Chr" in token.after or "Uhr" in token.after:
        return None
    name = nouns.groups(low[1] or "")
    has_noun = token.after[0] == " " and phrases.next_word(token.after[high.end() :])[:1].isupper()
    is_short = len(low[2]) > 2 == len(high[1]) and high[1] > low[2][-2:]
    rises = int(low[2]) < int(high[1]) or is_short
    is_heading = "label" in name and has_noun  # `Schritt 3 - 10 Sekunden warten`
    return Punctuation(text) if not rises or is_heading or "maker" in name else None


rule = OWN.extended(
    after_a_digit=Condition(r"(?<=\d)"),
    after_a_size=Condition(r"(?<=\d ?|\d ?[cm]?m )"),
    before_a_number=Condition(r"(?= ?\d)"),
    between_digits=Condition(rf"(?<=\d)(?={_MARK}\d)|(?<=\d )(?={_MARK} \d)"),
    between_amounts=Condition(
        rf"(?<={_AMOUNT})(?={DASH} ?\p{{Sc}}?\d)|(?<={_AMOUNT} )(?={DASH} \p{{Sc}}?\d)"
    ),
    in_an_equation=Condition(r"(?<=\d ?)(?=. ?[\d,]+ ?=)"),
    after_an_ordinal=Condition(r"(?<=\d\.)"),
    between_words=Condition(r"(?<=[\p{L}\p{N}] )(?=. [\p{L}\d])"),
    after_a_base=Condition(r"(?<=\d|\b[a-z])"),
    free_standing=Condition(r"(?<![^\s(])"),
    lowered=Part("[₀-₉]{1,2}"),
    bound=Part(any_of("<>≤≥~")),
).rule

RULES = (
    rule("minus", "5 ⟨-⟩ 3 = 2", "<in_an_equation>{dash}", MATH=lambda: Operator("-")),
    rule("divided", "8 ⟨/⟩ 2 = 4", "<in_an_equation>(/|:)", MATH=lambda: Operator("÷")),
    rule("spaced sign", "n ⟨=⟩ 12", "<between_words>(=|+)", MATH=lambda text: Operator(text)),
    rule(
        "added time", "90.⟨+⟩3", "<after_an_ordinal>+<before_a_number>", MATH=lambda: Operator("+")
    ),
    rule("dash of a score", "gewann 2⟨-⟩1", "<between_digits>{dash}", yields=True, SCORE=_scoring),
    rule("parting dash", "737⟨-⟩200", "<between_digits>{long_dash}", yields=True, PUNCT=_parting),
    rule("range", "10⟨–⟩15", "<between_amounts>{long_dash}", yields=True, RANGE=lambda: Term.TO),
    rule("slash", "216⟨/⟩94", "<between_digits>/", VERBATIM=Symbols),
    rule("by", "3 ⟨x⟩ 4", "<after_a_size>x<before_a_number>", MATH=lambda: Term.BY),
    rule("hash", "Ticket ⟨#⟩47", r"<start>\#<before_a_number>", VERBATIM=lambda: Term.NUMBER),
    rule(
        "bound",
        "bei ⟨>⟩ 5 kg",
        "<free_standing>{bound}<before_a_number>",
        MATH=lambda bound: Operator("≈" if bound == "~" else bound),
    ),
    rule("and more", "50⟨+⟩ Länder", "<after_a_digit>+<word_end>", MATH=lambda: Operator("+")),
    rule(
        "power",
        "10⟨²⟩",
        "<after_a_base>{exponent}",
        MATH=lambda exponent: series(Operator("^"), exponent),
    ),
    rule(
        "formula",
        "⟨CO₂⟩",
        "<start>({capital}{1,4}{lowered}){1,6}{capital}{0,4}<word_end>",
        CODE=lambda text: code(normalize("NFKC", text)),
    ),
)
