"""The `kaggle` and `google` styles."""

from dataclasses import replace
from functools import cache, lru_cache

from saywhat.normalization.classifier.model import Model
from saywhat.normalization.corpus import rules
from saywhat.normalization.corpus.assembler import SpacedAssembler
from saywhat.normalization.corpus.usage import CorpusUsage
from saywhat.normalization.corpus.voice import GoogleKestrel, Kestrel
from saywhat.normalization.engine.grammar import Grammar
from saywhat.normalization.engine.style import Style
from saywhat.normalization.engine.tokens import Token
from saywhat.normalization.kinds import Kind
from saywhat.normalization.languages.en import gate
from saywhat.normalization.languages.en.sums import Sums

_VOICES = {"kaggle": Kestrel, "google": GoogleKestrel}


@cache
def untaught(name: str, *, british: bool = False) -> Style:
    voice = _VOICES[name](british=british)
    grammar = Grammar(rules.rules_for(voice), rules.GIVEN_RULES, CorpusUsage(british=british))
    return Style(grammar, voice, gate.is_ordinary, "corpus", Sums(), False, SpacedAssembler)


def taught(style: Style, model: Model) -> Style:
    """With what the model's training data taught about words, of which it rewrites many."""

    @lru_cache(maxsize=1 << 15)
    def is_plain(word: str) -> bool:
        is_gated = gate.is_ordinary(word) and model.gate(word) is Kind.PLAIN
        return is_gated and learned.read(Token(word), Kind.PLAIN) == word

    learned = replace(style, is_plain=is_plain, exceptions=model.learned)
    return learned
