from functools import partial

import pytest
from hypothesis import given
from hypothesis import strategies as st

from saywhat import Normalizer, SaywhatError
from saywhat.normalization.bulk import columns, json_lines, lines
from saywhat.normalization.bulk.records import normalize_records
from saywhat.normalization.bulk.views import Renderer

RENDERER = Renderer(Normalizer())
HERE = partial(map, RENDERER)


@given(
    st.lists(
        st.sampled_from(["1", " ", "\n", "\r", "\r\n", "a 2\n3", "long " * 14_000]), max_size=6
    )
)
def test_one_line_comes_out_for_each_line(chunks):
    expected = [RENDERER.normalizer(line) + "\n" for line in "".join(chunks).splitlines()]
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
        ("text", "text,n\n**=A** b,1\n", "text,n\n'=A b,1\n"),
        ("2", 'LJ001-1|"2, a|2\nLJ001-2|3|3\n', 'LJ001-1|"two, a|2\nLJ001-2|three|3\n'),
        ("2", 'a,"5; ok"\nb,"x|y 6"\n', 'a,"five; ok"\nb,"x|y six"\n'),
        ("2", 'a1\t"2" b\n', 'a1\t"two" b\n'),
    ],
)
def test_only_the_column_changes(column, text, expected):
    assert convert(columns.records, text, column) == expected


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
        (columns.records, "0", "a,b", "numbered from 1"),
        (columns.records, "3", "a|b", "line 1: 2 cells"),
        (columns.records, "b", 'a,b\n1,"2\n', "line 2: broken row"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_broken_manifest_is_refused(records, name, text, message):
    with pytest.raises(SaywhatError, match=message):
        convert(records, text, name)
