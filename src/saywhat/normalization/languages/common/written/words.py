"""Abbreviations, initialisms and symbols, and the words that no rule need look at."""

from functools import partial

from saywhat.normalization.engine.patterns import late
from saywhat.normalization.engine.rules import Rule, Vocabulary
from saywhat.normalization.engine.templates import Condition, Part, any_of
from saywhat.normalization.engine.tokens import Token
from saywhat.normalization.languages.common.tables import Tables
from saywhat.normalization.languages.common.written.parts import whole_word
from saywhat.normalization.values import Expansion, Letters, Symbols, Word

_AFTER_A_NUMERAL = late(r"(?r)(?:\d|\b[IVX]+) ?$")
_PUNCTUATION = ".,:;!?\"')"


def is_ordinary(tables: Tables, word: str) -> bool:
    """Whether no rule here can start with a word that stands alone, with or without a period."""
    if len(word) == 1 and not word.isalpha():
        return word in _PUNCTUATION
    is_listed = word.lower() in tables.first_words or word in tables.currencies
    return not is_listed and (word.islower() or word[1:].islower())


def _expansion(tables: Tables, kind: str, token: Token) -> Expansion | None:
    is_listed_small = token.text.replace(" ", "") not in tables.abbreviations
    following = token.after.lstrip()[:1]
    ruled_out = set() if following.isupper() else {"named"}
    if not following.isdecimal():
        ruled_out |= {"numbered", "small"} if is_listed_small else {"numbered"}
    if not token.last_word[:1].isupper():
        ruled_out.add("follows")
    if is_listed_small and not _AFTER_A_NUMERAL.search(token.before):
        ruled_out.add("trails")
    entries = (one for one in tables.expansions(token.text) if one.marks.isdisjoint(ruled_out))
    entry = next((one for one in entries if one.kind == kind), None)
    if not entry:
        return None
    return Expansion(entry.words, capitalized=is_listed_small and "trails" not in entry.marks)


def _as_written(tables: Tables, text: str) -> Word | None:
    return Word(text) if any("doubtful" in one.marks for one in tables.expansions(text)) else None


def _initialism(tables: Tables, text: str) -> Letters | None:
    """Spelled if it is listed or has no vowel. A voice can read any other as it stands."""
    has_vowel = not tables.groups["vowel"].isdisjoint(text.lower())
    is_spelled = text in tables.groups["initialism"] or not has_vowel
    return Letters(text) if is_spelled else None


def rules(parts: Vocabulary, tables: Tables) -> tuple[Rule, ...]:
    spellings = {*tables.spellings, *(one[0].upper() + one[1:] for one in tables.spellings)}
    rule = parts.extended(
        # The spaces inside `z. B.` may be left out.
        abbreviation=Part(whole_word(spellings).replace(r"\.", r"\. ?") + "(?<! )"),
        word_start=Condition(r"(?<![\p{L}\d]|\p{L}['-])"),
        capitals=Part(r"\p{Lu}{2,6}+"),
        sign=Part(any_of(tables.symbols)),
    ).rule
    kinds = sorted({one.kind for entries in tables.abbreviations.values() for one in entries})
    return (
        rule(
            "abbreviation",
            f"⟨{next(iter(tables.abbreviations))}⟩",
            "<word_start>{abbreviation}",
            yields=False,
            **{kind: partial(_expansion, tables, kind) for kind in kinds},
            PLAIN=partial(_as_written, tables),
        ),
        rule(
            "initialism",
            "⟨PDF⟩",
            "<start>{capitals}<word_end>",
            LETTERS=partial(_initialism, tables),
        ),
        rule("symbol", "A ⟨&⟩ B", "{sign}", VERBATIM=Symbols),
    )
