"""The facts by which the trees choose a kind and a form."""

from collections.abc import Iterator

from saywhat.normalization.engine.tokens import Candidates
from saywhat.normalization.languages.ru.agreement import government
from saywhat.normalization.languages.ru.context import setting_of
from saywhat.normalization.languages.ru.morphology import Word, groups_of, plain


def describe(candidates: Candidates) -> Iterator[str]:
    setting = setting_of(candidates.token)
    lead, head, numeral = setting.lead, setting.head, setting.numeral
    yield f"digits={len(numeral.figures)}"
    yield f"count={numeral.plurality}"
    yield f"ending={numeral.ending}"
    yield f"round={numeral.figures.endswith('0')}"
    yield from _of_word("lead", lead.word)
    yield from _of_word("head", head.noun)
    yield f"month={head.is_month}"
    yield f"link={head.preposition}" if head.partner else "no partner"
    yield f"next={head.next_word or head.rest.strip()[:1]}"
    yield f"abbreviated={bool(head.abbreviation)}"
    if lead.word.part == "noun":
        yield f"role={government.role_of_lead(setting)[0]}"
        yield f"verb follows={government.verb_follows(setting)}"
    if lead.partner:
        yield "second of a pair"
    yield from (f"earlier={plain(piece)}" for piece in lead.earlier[-2:])


def _of_word(role: str, word: Word) -> Iterator[str]:
    yield f"{role}={word.lemma or word.text}"
    yield f"{role} is {word.part}"
    yield from (f"{role} in {group}" for group in groups_of(word.text, word.lemma))
    yield from (f"{role} case={one.case}" for one in word.nouns[:1])
    yield from (f"{role} animate={one.animate}" for one in word.nouns[:1])
    if word.is_name:
        yield f"{role} is a name"
