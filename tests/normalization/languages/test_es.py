"""Spanish. The table has `written<TAB>spoken`, and may have the options as JSON."""

import json
import re
from pathlib import Path

import pytest
from unicode_rbnf import RbnfEngine

from benchmarks import languages
from saywhat import Normalizer
from saywhat.normalization.languages.es.agreement import Form
from saywhat.normalization.languages.es.nouns import noun
from saywhat.normalization.languages.es.say.numbers import cardinal, ordinal
from tests.normalization.test_readings import table
from training.languages import sources

HERE = Path(__file__).parent
ORACLE = RbnfEngine.for_language("es")
# Where the oracle differs. The first two are both right, and in the others it errs.
RESPELLINGS = {
    r"decimoprimer([oa])": r"undécim\1",
    r"decimosegund([oa])": r"duodécim\1",
    "octingésim": "octingentésim",
    "dos milésim": "dosmilésim",
}


def oracle(number, rules):
    return ORACLE.format_number(number, ruleset_names=[f"spellout-{rules}"]).text


@pytest.mark.parametrize("row", table(HERE / "es.tsv"), ids=lambda row: row[0])
def test_reading(row):
    written, spoken, options = [*row, "{}"][:3]
    normalizer = Normalizer(**{"locale": "es", **json.loads(options)})
    assert normalizer(written) == spoken
    assert "".join(normalizer.stream(written)) == spoken


def test_the_table_in_the_docs():
    page = (HERE.parents[2] / "docs/languages/es.md").read_text("utf-8")
    rows = re.findall(r"^\| [\w ]+ \| `([^`]+)` \| ([^`|]+) \|$", page, re.MULTILINE)
    assert len(rows) > 10
    assert [(written, Normalizer(locale="es")(written)) for written, _ in rows] == rows


@pytest.mark.parametrize(
    ("form", "rules"),
    [
        (Form.ALONE, "numbering"),
        (Form.SHORT, "cardinal-masculine"),
        (Form.FEMININE, "cardinal-feminine"),
    ],
)
def test_cardinals_are_the_oracles(form, rules):
    large = [21_000, 101_001, 10**6, 21 * 10**6 + 201, 10**9, 1001 * 10**6, 10**12, 10**15 - 10**6]
    numbers = [*range(2101), *large]
    assert [cardinal(one, form) for one in numbers] == [oracle(one, rules) for one in numbers]


def test_feminine_thousands_agree_where_the_oracles_do_not():
    assert cardinal(200_200, Form.FEMININE) == "doscientas mil doscientas"
    assert oracle(200_200, "cardinal-feminine") == "doscientos mil doscientas"


@pytest.mark.parametrize(
    ("form", "rules"),
    [
        (Form.ALONE, "masculine"),
        (Form.SHORT, "masculine-adjective"),
        (Form.FEMININE, "feminine"),
        (Form.PLURAL, "masculine-plural"),
        (Form.FEMININE_PLURAL, "feminine-plural"),
    ],
)
def test_ordinals_are_the_oracles_but_for_its_faults(form, rules):
    for number in range(1, 2101):
        expected = oracle(number, f"ordinal-{rules}")
        for pattern, respelling in RESPELLINGS.items():
            expected = re.sub(pattern, respelling, expected)
        if "plural" in rules:  # It makes only the last word plural.
            expected = expected.replace(" ", "s ")
        assert ordinal(number, form) == expected


def test_the_gender_of_nearly_every_plural_is_the_treebanks(shared):
    plurals = [
        (noun(word.form), word.features["Gender"] == "Fem")
        for _, words in sources.treebank(shared("data/languages").parent, "es")
        for word in words
        if word.tag == "NOUN" and "Gender" in word.features and word.form.endswith("s")
    ]
    right = sum(bool(found) and found.is_feminine == is_feminine for found, is_feminine in plurals)
    assert right / len(plurals) > 0.97


def test_plain_prose_changes_only_in_abbreviations_and_numerals(shared):
    normalizer = Normalizer(locale="es")
    plain = filter(languages.is_plain, languages.treebank(shared("data/languages").parent, "es"))
    changed = {span.written for text in plain for span in normalizer.analyze(text)}
    assert changed == {"etc", "Ntro", "I", "V"}
