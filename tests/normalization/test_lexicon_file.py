import pytest

from saywhat import Normalizer, SaywhatError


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


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.tsv", "a\tb\nbroken\n", "line 2: expected the written and the spoken form"),
        ("a.csv", "a,b\nc,d,e\n", "line 2: expected"),
        ("a.tsv", "a\tb\n\na\tc\n", "line 3: a second, different reading of 'a'"),
        ("a.json", '{"a":\n}', "line 2: not JSON"),
        ("a.json", "[]", "expected one JSON object"),
    ],
)
def test_a_broken_lexicon_is_refused(tmp_path, name, text, message):
    (tmp_path / name).write_text(text)
    with pytest.raises(SaywhatError, match=f"{name}.*{message}"):
        Normalizer(lexicon=tmp_path / name)
