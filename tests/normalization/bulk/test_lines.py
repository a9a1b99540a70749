import csv
import io
import json
from functools import partial
from unittest.mock import patch

import pytest
from hypothesis import given
from hypothesis import strategies as st

from saywhat import Normalizer, SaywhatError
from saywhat.normalization.bulk import columns, json_lines, lines, shards
from saywhat.normalization.bulk.records import normalize_records
from saywhat.normalization.bulk.views import Renderer

RENDERER = Renderer(Normalizer())
HERE = partial(map, RENDERER)


@given(
    st.lists(st.sampled_from(["1", " ", "\n", "\r", "\r\n", "a 2\n3", "long " * 30]), max_size=6)
)
def test_one_line_comes_out_for_each_line(chunks):
    expected = [RENDERER.normalizer(line) + "\n" for line in "".join(chunks).splitlines()]
    with patch.object(lines, "_LONG_LINE", 100):
        assert "".join(lines.normalize_lines(chunks, RENDERER, HERE)) == "".join(expected)


def convert(records, text, name):
    found = records(text.splitlines(keepends=True), name, "the file")
    return "".join(normalize_records(found, HERE))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('{"t":1.10,  "text" :"2 \\u00e9", "x":{"text":"3"}}\r\n\n', "2"),
        ('{"Text": "2 é", "n": 12345678901234567890.0}', "2 é"),
    ],
)
def test_only_the_field_changes(text, expected):
    changed = text.replace(f'"{expected}', f'"{expected.replace("2", "two")}')
    assert convert(json_lines.records, text, "text") == changed != text


@pytest.mark.parametrize(
    ("column", "text", "expected"),
    [
        ("text", 'id,text\r\n"007",2 kg\r\n\r\n', 'id,text\r\n"007",two kilograms\r\n\r\n'),
        ("text", "Take 1\nID;Text\n1;2\n", "Take 1\nID;Text\n1;two\n"),
        ("text", 'text,n\n"2\n""3""",4\n', 'text,n\n"two\n""three""",4\n'),
        ("text", "text\n555-0142\n", 'text\n"five five five, zero one four two"\n'),
        ("2", 'LJ001-1|"2, a|2\nLJ001-2|3|3\n', 'LJ001-1|"two, a|2\nLJ001-2|three|3\n'),
        ("2", 'a,"5; ok"\nb,"x|y 6"\n', 'a,"five; ok"\nb,"x|y six"\n'),
        ("2", 'a1\t"2" b\n', 'a1\t"two" b\n'),
    ],
)
def test_only_the_column_changes(column, text, expected):
    assert convert(columns.records, text, column) == expected


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("column", "text"),
    [
        ("text", '"Name, full",text,n\nAl,Gate 5,7'),
        ("text", '"Name\nin full",text,n\nAl,Gate 5,7'),
        ("text", 'id\ttext\tn\n1\t"Gate 5\nopen"\t7'),
        ("text", 'id\ttext\tn\n1\t"Gate 5\t7\n2\tGate 5"\t7\n'),
        ("text", 'id|text|n\n1|"Gate 5 | open"|7'),
        ("text", 'id, text\n1, "Gate 5"'),
        ("text", 'id,n,text\n"a ""b""", "7,7",  "Gate 5"'),
        ("text", "Notes, text, and more\nid,n,text\n1,7,Gate 5"),
        ("text", "Notes,text,more\nid,n,text\n1,7,Gate 5"),
        ("text", "Notes, text, and more\nid;text\n1;Gate 5"),
        ("text", "Text\n\nid\ttext\n1\tGate 5"),
        ("text", "Text,,\n,,\nid,n,text\n1,7,Gate 5"),
        ("text", '"Gates" of 2020\nid,text\n1,Gate 5'),
        ("text", "id,type,text\n1,text,Gate 5\n2,text,Gate 5"),
        ("text", "type,text\ntext,Hello\nsign,Gate 5"),
        ("text", "id,text\n1,Gate 5\nid,text\n2,Gate 5"),
        ("2", "1,Gate 5; row 5"),
        ("2", "a.wav\tGate 5|5"),
        ("2", "a.wav,Gate 5|5"),
        ("2", "a.wav|Gate 5, open\nb.wav|Gate 5, shut"),
        ("2", '"a"\t"Gate 5"\t"7"'),
        ("2", "Li, Al;Gate 5;7"),
        ("2", '1\t"Gate 5\nopen"\t7'),
        ("2", 'LJ1|"Gate 5|"7\nLJ2|Gate 5"|7"\nLJ3|"Gate 5|7\nLJ4|Gate 5|7"'),
    ],
)
def test_a_table_as_people_save_it(column, text, ending):
    """Every 5 is in the column, and no other number is."""
    found = list(columns.records(text.replace("\n", ending).splitlines(True), column, "the file"))
    spelled = normalize_records(
        found, lambda batches: ([one.replace("5", "five") for one in some] for some in batches)
    )
    assert "".join(spelled) == text.replace("\n", ending).replace("5", "five")
    assert not any(digit in record.text for record in found for digit in "12347")


@given(
    st.lists(st.lists(st.text('a1 ,;\t|"\n'), min_size=3, max_size=3), max_size=4),
    st.sampled_from(",;"),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
)
def test_what_the_csv_module_writes_is_read_back(rows, separator, quoting):
    rows = [["a", "text", "c"], *([f"a{cell}" for cell in row] for row in rows)]
    csv.writer(file := io.StringIO(), delimiter=separator, quoting=quoting).writerows(rows)
    found = columns.records(file.getvalue().splitlines(True), "text", "the file")
    marked = normalize_records(found, lambda batches: ([t and f"{t}," for t in b] for b in batches))
    read = list(csv.reader(io.StringIO("".join(marked)), delimiter=separator))
    assert read == [rows[0], *([a, f"{text},", c] for a, text, c in rows[1:])]


@pytest.mark.parametrize("text", ["**=HYPERLINK(a)**", "- =HYPERLINK(a)"])
def test_dropping_a_marker_uncovers_no_formula(text):
    [_, record] = columns.records(["id,text\n", f"1,{text}"], "text", "the file")
    assert record.encode("=HYPERLINK(a)") == "'=HYPERLINK(a)"


def test_half_a_surrogate_pair_stays_an_escape():
    assert convert(json_lines.records, '{"t": "é \\ud800 1"}', "t") == '{"t": "é \\ud800 one"}'


def test_a_cell_may_be_longer_than_the_csv_module_allows():
    [record] = columns.records([f'1,"{"a" * 200_000}"'], "2", "the file")
    assert len(record.text) == 200_000


@pytest.mark.parametrize("regroup", [iter, shards.cut], ids=["here", "cluster"])
def test_few_large_rows_are_held_at_once(regroup):
    rows = iter([json.dumps({"text": "1", "audio": "a" * 100_000}) + "\n"] * 1000)
    found = json_lines.records(rows, "text", "the file")
    assert '"one"' in next(normalize_records(found, lambda batches: HERE(regroup(batches))))
    assert len(list(rows)) > 900


@pytest.mark.parametrize(
    ("records", "name", "text", "message"),
    [
        (json_lines.records, "text", '{"text": ""}\n{"a": 1}', "line 2: no field 'text'"),
        (json_lines.records, "text", '{"text": 1}', "line 1: the field 'text' is not text"),
        (json_lines.records, "text", "{", "line 1: not JSON"),
        (json_lines.records, "text", "[" * 100_000, "line 1: not JSON"),
        (columns.records, "text", "a,b\n1,2", "no header with a column 'text'"),
        (columns.records, "b", "a,b\n1,2,3", "line 2: 3 cells"),
        (columns.records, "2", "a,b\nc,d\ne,$1,500", "line 3: 3 cells"),
        (columns.records, "2", "a,b;c", "both ',' and ';' could part .* --separator"),
        (columns.records, "b", "a,b,c\nd,e,b\nf,g,h", "line 1 or 2: the header can be read in two"),
        (columns.records, "0", "a,b", "numbered from 1"),
        (columns.records, "3", "a|b", "line 1: 2 cells"),
        (columns.records, "b", 'a,b\n1,"2\n', "line 2: broken row"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_broken_manifest_is_refused(records, name, text, message):
    with pytest.raises(SaywhatError, match=message):
        convert(records, text, name)
