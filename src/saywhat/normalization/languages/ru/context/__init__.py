"""What stands around a token: the word that governs it, and the noun that it agrees with."""

from functools import lru_cache

from saywhat.normalization.engine.tokens import Token
from saywhat.normalization.languages.ru.context import heads, leads
from saywhat.normalization.languages.ru.context.figures import NUMERAL, Numeral, numeral_of

_YEAR_NOUNS = ("г.", "г", "гг.", "гг", "г.г.", "г. г.", "г. р.", "г.р.")
_YEAR_WORDS = frozenset("год года году годом годе годы годов годам годами годах".split())


class Setting:
    def __init__(self, token: Token) -> None:
        self.token = token
        found = NUMERAL.search(token.text)
        self.numeral: Numeral = numeral_of(found[0] if found else "")
        ahead = token.text[found.end() :] + token.after if found else token.after
        self.head = heads.find(ahead, self.numeral) if found else heads.Head()
        self._lead: leads.Lead | None = None

    @property
    def lead(self) -> leads.Lead:
        """Found at first need, since many years have none."""
        self._lead = self._lead or leads.find(self.token.before, self.numeral, self.head)
        return self._lead

    @property
    def names_a_year(self) -> bool:
        return self.head.noun.text in _YEAR_WORDS or self.head.abbreviation in _YEAR_NOUNS

    @property
    def may_be_a_year(self) -> bool:
        """With no noun to say so. An early one needs a cue: в 988, ум. 934."""
        value = self.numeral.value
        if not 300 < value < 1000 or value % 10 == 0:
            return self.numeral.is_like_a_year
        return self.lead.is_month or self.lead.word.text in ("в", "ок.", "ум.", "род.")

    @property
    def is_paired(self) -> bool:
        """It shares its noun with another number: 1990 и 1995 годы."""
        return bool(self.head.partner or self.lead.partner)


setting_of = lru_cache(maxsize=64)(Setting)
