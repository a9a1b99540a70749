"""The written forms that are said otherwise, and the kinds that each may be.

At each place in the text the forms are tried in order. The first that matches, and that one of its
kinds can read, is the token. Where several kinds can, the classifier chooses.
"""

from functools import lru_cache

from saywhat.normalization.forms import (
    calendar,
    digit_strings,
    numbers,
    quantities,
    symbols,
    web,
    words,
)
from saywhat.normalization.forms.form import ANY_SYMBOL, Form, following, sort_of

FORMS = (
    numbers.REST_OF_NUMBER,
    words.IDIOMS,
    *web.FORMS,
    *calendar.DATES,
    *calendar.TIMES,
    *digit_strings.FORMS,
    *quantities.MONEY,
    *quantities.MEASURES,
    *quantities.RATES,
    *numbers.FORMS,
    *symbols.FORMS,
    *words.FORMS,
    *words.CORPUS_FORMS,
)


def at(text: str, start: int, corpus: bool) -> tuple[Form, ...]:
    """The forms worth trying at `start`."""
    return _fitting(text[start], following(text, start), corpus)


@lru_cache(maxsize=4096)
def starting_with(character: str, corpus: bool) -> tuple[Form, ...]:
    sort = sort_of(character)
    return tuple(
        form
        for form in FORMS
        if form.corpus in (None, corpus) and (sort in form.starts or form.starts == ANY_SYMBOL)
    )


@lru_cache(maxsize=4096)
def _fitting(first: str, then: str, corpus: bool) -> tuple[Form, ...]:
    return tuple(
        form for form in starting_with(first, corpus) if not form.then or then in form.then
    )
