import gzip
from pathlib import Path

import pytest

from saywhat import Normalizer, SaywhatError
from saywhat.normalization.markup import lexicon_file


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.tsv", "SQL\tsequel\nNew York\tthe city, yes\n"),
        ("a.tsv", "\ufeff# mine\r\n\r\nSQL\tsequel\t\r\nNew York \t the city, yes\r\n"),
        ("a.csv", 'SQL,sequel\nNew York,"the city, yes"\n'),
        ("a.csv", "My words\n\nWritten;Spoken\nSQL;sequel\n;\nNew York;the city, yes\n"),
        ("a.csv", 'spoken,written\nsequel,SQL\n"the city, yes",New York\n'),
        ("a.csv", 'Notes,Pronunciation,Word\nx,sequel,SQL\n,"the city, yes",New York\n'),
        ("a.csv", 'SQL,sequel\nNew York,"the city, yes"\ntext,reading\n'),
        ("a.txt", "SQL => sequel\nNew York => the city, yes\n"),
        ("a.json", '{"SQL": "sequel", "New York": "the city, yes"}'),
    ],
)
def test_a_lexicon_as_people_save_it(tmp_path, name, text):
    (tmp_path / name).write_bytes(text.encode())
    normalizer = Normalizer(lexicon=tmp_path / name)
    assert normalizer("SQL written in New York") == "sequel written in the city, yes"


@pytest.mark.parametrize("packed", [False, True])
@pytest.mark.parametrize(
    ("name", "text", "entries"),
    [
        ("a.txt", "1,000=a grand", {"1,000": "a grand"}),
        ("a.txt", "SQL=sequel, the language", {"SQL": "sequel, the language"}),
        ("a.txt", 'SQL, "sequel"', {"SQL": "sequel"}),
        ("a.txt", '"SQL" = "sequel" ', {"SQL": "sequel"}),
        ("a.txt", '"a,b" => "c"', {"a,b": "c"}),
        ("a.csv", "E=mc2,energy", {"E=mc2": "energy"}),
        ("a.csv", "Word,IPA\nSQL,sequel", {"SQL": "sequel"}),
        ("a.csv", "Written form,Sounds like\nSQL,sequel", {"SQL": "sequel"}),
        ("a.csv", '"# mine, all",\nword,werd', {"word": "werd"}),
        (
            "a.tsv",
            '5"\tfive inches\n"\tinch\n"a ""b"""\tc',
            {'5"': "five inches", '"': "inch", 'a "b"': "c"},
        ),
        ("a.txt", '{"a": "b", "c": "d"}', {"a": "b", "c": "d"}),
        ("a.txt", '{\n "a": "b",\n "a": "b"\n}', {"a": "b"}),
        ("a.txt", "{\tbrace", {"{": "brace"}),
        ("a.JSON", '{"a": "b"}', {"a": "b"}),
        (
            "a.tsv",
            'written\tspoken\tcount\ttext\n# "Li\tlee\t9\t\nQt\tcute\t3\t"So, Qt; a|b\n'
            'Al\tAl\t2\tAl," I said\n',
            {"Qt": "cute", "Al": "Al"},
        ),
    ],
)
def test_the_entries_of_a_file(tmp_path, name, text, entries, packed):
    path = tmp_path / (name + ".gz" * packed)
    path.write_bytes(gzip.compress(text.encode()) if packed else text.encode())
    assert lexicon_file.load(path) == entries


@pytest.mark.parametrize("name", ["words.tsv", "words.csv", "words.json"])
def test_a_lexicon_of_format_1_still_opens(name):
    assert lexicon_file.load(Path(__file__).with_name("lexicon_format_1") / name) == {
        "SQL": "sequel",
        "New York": "the city, yes",
        '5"': "five inches",
        "Nguyễn": "win",
    }


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.tsv", "a\tb\nbroken\n", "line 2: expected the written and the spoken form"),
        ("a.csv", "a,b\nc,d,e\n", "line 2: expected"),
        ("a.tsv", "a\tb\n\na\tc\n", "line 3: a second, different reading of 'a'"),
        ("a.json", '{"a":\n}', "line 2: not JSON"),
        ("a.json", '{"a": "b", "a": "c"}', "a second, different reading of 'a'"),
        ("a.json", '{"a": "\\ud800"}', "half a surrogate pair"),
        ("a.json", '{"a": {"b": "c"}}', "the reading of 'a' is not text"),
        ("a.txt", '{"a": "b",\n"c"}', "line 2: not JSON"),
        ("a.txt", "a=b,c", "both ',' and '=' could part .* --separator"),
        ("a.csv", "Word,Aussprache\nSQL,sequel", "line 1: this may be a header"),
        ("a.json", "[]", "expected one JSON object"),
    ],
)
def test_a_broken_lexicon_is_refused(tmp_path, name, text, message):
    (tmp_path / name).write_text(text)
    with pytest.raises(SaywhatError, match=f"{name}.*{message}"):
        Normalizer(lexicon=tmp_path / name)
