"""A number with a period, which may be an ordinal's or a sentence's, and Roman numerals."""

from saywhat.normalization.engine.templates import Condition, Part
from saywhat.normalization.engine.tokens import Token
from saywhat.normalization.languages.common.roman import roman_value
from saywhat.normalization.languages.de import MONTH_NUMBERS, nouns, phrases
from saywhat.normalization.languages.de.values import ENDINGS
from saywhat.normalization.languages.de.written.parts import OWN
from saywhat.normalization.values import Inflected, Number, Ordinal


def _may_end_sentence(token: Token) -> bool:
    following = phrases.next_word(token.after)[:1]
    return not (following.islower() or following in (*",;:/-–",) or token.after[:1].isalpha())


def _has_determiner(token: Token) -> bool:
    last = "".join(phrases.before_ordinal(token.before)[-1:])
    return not nouns.groups(last).isdisjoint(phrases.DETERMINERS)


def _is_ranked(token: Token) -> bool:
    noun, last = phrases.ranked_noun(token.after), phrases.last_word(token.before)
    if noun in MONTH_NUMBERS or phrases.numbers_an_item(token):
        return True
    if not noun and phrases.is_placing(token):
        return True
    if not noun and _may_end_sentence(token):  # `am 3.`, but `Drücken Sie die 3.`
        is_key = last in ("die", "eine") or token.before.endswith("mit der ")
        return last == "(" or (_has_determiner(token) and not is_key)
    if _has_determiner(token) or "ranked" in nouns.groups(noun):
        return True
    return not _may_end_sentence(token) and not phrases.is_label(token)


def _likely_ordinal(digits: str, token: Token) -> Ordinal | None:
    return Ordinal(digits) if _is_ranked(token) else None


def _round_ordinal(digits: str, token: Token) -> Ordinal | None:
    return Ordinal(digits) if _has_determiner(token) and phrases.ranked_noun(token.after) else None


def _last_of_sentence(digits: str, token: Token) -> Number | None:
    """Offered only where an ordinal may stand. Elsewhere the number is read without its period."""
    noun = phrases.ranked_noun(token.after)
    if noun in MONTH_NUMBERS or digits[0] == "0" or not _may_end_sentence(token):
        return None
    if phrases.numbers_an_item(token):
        return None
    near = phrases.words_in(token.before)[-3:]
    is_placed = not {"wurde", "wurden"}.isdisjoint(near) and near[-1] not in phrases.PREPOSITIONS
    may_be_ranked = noun or is_placed or _is_ranked(token)
    is_code = len(digits) > 2 and phrases.is_identifier(token)
    return Number(digits) if may_be_ranked and not is_code else None


def _possible_ordinal(digits: str, token: Token) -> Ordinal | None:
    return Ordinal(digits) if _last_of_sentence(digits, token) else None


def _monarch(numeral: int, token: Token) -> Ordinal | None:
    """Any name will do where a title leads it, or where the period can end no sentence."""
    *_, title, name = ["", "", *(one for one in phrases.words_in(token.before) if one != "'")]
    following = phrases.next_word(token.after)
    if not name.istitle() or not name.isalpha() or phrases.is_label(token):
        return None
    may_be_initial = token.text in ("I.", "V.", "X.") and phrases.noun_after(token.after)[0]
    is_titled = phrases.is_royal(title) or "title" in nouns.groups(following)
    if may_be_initial and following.istitle() and not is_titled:
        return None  # `George V. Higgins`
    is_named = phrases.is_royal(name) or phrases.is_royal(title)
    goes_on = token.text[-1] == "." and len(token.text) > 2 and not _may_end_sentence(token)
    return Ordinal(str(numeral), regnal=True) if is_named or goes_on else None


def _roman_ordinal(numeral: int, token: Token) -> Ordinal | None:
    noun = phrases.ranked_noun(token.after)
    is_ranked = "ranked" in nouns.groups(noun) or (_has_determiner(token) and len(token.text) > 2)
    return Ordinal(str(numeral)) if is_ranked else None


def _roman_cardinal(numeral: int, token: Token) -> Number | None:
    """A lone letter needs a word such as `Teil`, and `XXX` may be no number at all."""
    is_after_name = phrases.last_word(token.before)[:1].isupper()
    is_doubtful = len(token.text) == 1 or set(token.text) == {"X"}
    is_plain = token.text in ("II", "III") or (is_after_name and not is_doubtful)
    is_label = phrases.is_label(token) and token.text != "X"
    return Number(str(numeral)) if is_plain or is_label else None


rule = OWN.extended(
    lone_period=Condition(r"(?![.\d])"),
    word_start=Condition(r"(?<![\p{L}\d]|\p{L}[.'])"),
    # L, C, D and M are far more often letters.
    numeral=Part(r"(?=[IVX])X{0,3}(?:IX|IV|V?I{0,3})(?![\p{L}\d])", roman_value),
    round=Part(r"[1-9]\d?[05]00"),
    ending=Part(f"(?:{'|'.join(sorted(ENDINGS, reverse=True))})"),
).rule

RULES = (
    rule(
        "ordinal",
        "der ⟨3.⟩ Platz",
        "<new_number>{digits:up_to_three}.<lone_period>",
        ORDINAL=_likely_ordinal,
    ),
    rule(
        "round ordinal",
        "sein ⟨1000.⟩ Spiel",
        "<new_number>{digits:round}.<lone_period>",
        ORDINAL=_round_ordinal,
    ),
    rule(
        "number that may end a sentence",
        "Er wurde ⟨25.⟩ Peter kam.",
        "<new_number>{digits:up_to_three}.<lone_period>",
        CARDINAL=_last_of_sentence,
        ORDINAL=_possible_ordinal,
    ),
    rule(
        "ordinal with its ending",
        "zum ⟨3ten⟩ Mal",
        "<new_number>{digits:up_to_four}[.|-][s]t{ending}<word_end>",
        ORDINAL=lambda digits, ending: Inflected(Ordinal(digits), ending),
    ),
    rule("monarch", "Ludwig ⟨XIV.⟩ starb", "<word_start>{numeral}[.]", ORDINAL=_monarch),
    rule("Roman ordinal", "im ⟨II.⟩ Weltkrieg", "<word_start>{numeral}.", ORDINAL=_roman_ordinal),
    rule("Roman numeral", "Teil ⟨II⟩", "<word_start>{numeral}", CARDINAL=_roman_cardinal),
)
