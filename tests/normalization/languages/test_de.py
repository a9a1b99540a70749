"""German. The table has `written<TAB>spoken`, and may have the options as JSON."""

import json
import random
import re
from pathlib import Path

import pytest
from unicode_rbnf import FormatPurpose, RbnfEngine

from benchmarks import languages
from saywhat import Normalizer
from saywhat.normalization.engine.grammar import Grammar
from saywhat.normalization.languages.de import TABLES, gate, nouns, written
from saywhat.normalization.languages.de.say import numerals
from tests.normalization.test_readings import table

ORACLE = RbnfEngine.for_language("de")
SPEECH = Normalizer(locale="de")


@pytest.mark.parametrize("row", table(Path(__file__).with_name("de.tsv")), ids=lambda row: row[0])
def test_reading(row):
    written, spoken, options = [*row, "{}"][:3]
    normalizer = Normalizer(**{"locale": "de", **json.loads(options)})
    assert normalizer(written) == spoken
    assert "".join(normalizer.stream(written)) == spoken


def oracle(number, rules):
    return ORACLE.format_number(number, ruleset_names=[f"spellout-{rules}"]).text


def test_cardinals_are_the_oracle_s():
    chance = random.Random(0)
    large = [chance.randrange(10 ** chance.randrange(4, 16)) for _ in range(500)]
    for number in (*range(2101), *large):
        assert numerals.cardinal(number) == oracle(number, "numbering")


def test_years_are_the_oracle_s():
    for number in range(2101):
        assert numerals.year(number) == ORACLE.format_number(number, FormatPurpose.YEAR).text


@pytest.mark.parametrize("ending", ["e", "en", "er", "es", "em"])
def test_ordinals_are_the_oracle_s(ending):
    rules = f"ordinal-{ending[1:]}".rstrip("-")
    for number in range(2101):
        assert numerals.ordinal(number) + ending == oracle(number, rules)


@pytest.mark.parametrize(
    ("noun", "gender"),
    [("Werktag", "m"), ("Packung", "f"), ("Doppelzimmer", "n"), ("Festspiele", "p"), ("Xy", "")],
)
def test_a_compound_has_the_gender_of_its_last_part(noun, gender):
    assert nouns.gender(noun) == gender


def test_the_gate_hides_no_match():
    gated, whole = Grammar(written.RULES, (), None, gate.is_bare), Grammar(written.RULES, (), None)
    words = (*TABLES.units, *TABLES.currencies, *TABLES.scales, "Gäste", "mal")
    texts = [f"1 {word}" for word in words]
    texts += [re.sub("[⟨⟩]", "", rule.example) for rule in written.RULES]
    for text in texts:
        for number in re.finditer("[0-9]+", text):
            found = [one.matches(text, number.start(), len(text)) for one in (gated, whole)]
            assert [rule for rule, _ in found[0]] == [rule for rule, _ in found[1]], text


def test_a_stream_of_sentences_is_not_cut_at_an_ordinal():
    sentences = SPEECH.stream("Er kam am 3. Mai. Er war 25. Dann ging er.", by="sentence")
    assert list(sentences) == [
        "Er kam am dritten Mai.",
        " Er war fünfundzwanzig.",
        " Dann ging er.",
    ]


def test_the_treebank_s_plain_prose_is_unchanged(shared):
    data = shared("data/languages/de_gsd.conllu.gz").parents[1]
    plain = list(filter(languages.is_plain, languages.treebank(data, "de")))
    assert len(plain) > 500
    assert [text for text in plain if SPEECH(text) != text] == []
