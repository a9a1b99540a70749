import gzip

import pytest

from saywhat import SaywhatError, normalization
from saywhat.normalization.corpus import typed
from saywhat.normalization.corpus.files import Corpus

KAGGLE = """"sentence_id","token_id","class","before","after"
0,0,"PLAIN","NA","NA"
0,1,"PUNCT",\"\"\"\",\"\"\"\"
1,0,"ELECTRONIC","a.io","a dot i o"
"""
GOOGLE = """PLAIN\tNA\t<self>
PUNCT\t"\tsil
<eos>\t<eos>
ELECTRONIC\ta.io\ta_letter dot i_letter  _letter o_letter
"""
AS_SAVED = {
    "clean": lambda text: text,
    "bom": lambda text: "\ufeff" + text,
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "blank rows": lambda text: text.replace("\n", "\n\n"),
    "title": lambda text: "My corpus\n\n" + text,
    "header case": lambda text: text.replace("sentence_id", "Sentence ID"),
    "semicolons": lambda text: text.replace(",", ";"),
    "spaces after commas": lambda text: text.replace(",", ", "),
    "ids as decimals": lambda text: text.replace("1,0,", "1.0,0.0,"),
    "capitals": lambda text: text.replace("<self>", "<SELF> "),
    "tabs": lambda text: text.replace(",", "\t"),
}


@pytest.mark.parametrize("save", AS_SAVED.values(), ids=AS_SAVED)
@pytest.mark.parametrize(("text", "quote"), [(KAGGLE, '"'), (GOOGLE, "sil")], ids=["csv", "tsv"])
@pytest.mark.parametrize("name", ["corpus", "corpus.gz"])
def test_both_formats_read_alike_however_saved(tmp_path, save, text, quote, name):
    data = save(text).encode()
    (tmp_path / name).write_bytes(gzip.compress(data) if name.endswith(".gz") else data)
    assert list(Corpus(tmp_path / name)) == [
        [("0_0", "NA", "PLAIN", "NA"), ("0_1", '"', "PUNCT", quote)],
        [("1_0", "a.io", "ELECTRONIC", "a dot i o")],
    ]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"a,b\n1,2\n", "neither Kaggle's CSV"),
        (b"", "neither Kaggle's CSV"),
        (KAGGLE.encode() + b'1,1,"PLAIN"\n', "line 5: 3 cells, but 5 columns"),
        (KAGGLE.encode() + b'1,1,"PLAIN","open\n', "line 5: broken row"),
        (KAGGLE.encode() + b'1,1,"NOUN","a","a"\n', "line 5: unknown class 'NOUN'"),
        (KAGGLE.encode() + b'x,1,"PLAIN","a","a"\n', "line 5: the ids"),
        (KAGGLE.encode() + b'1,1,"PLAIN","\xe9","a"\n', "line 5: not UTF-8"),
        (b"sentence_id,token_id,before\n0,0,a\n", "no header with the columns .*class"),
        (b"sentence_id,token_id,class,before,after\n", "no rows"),
        (GOOGLE.encode() + b"PLAIN\ta\n", "line 5: 2 cells"),
        (b"PLAN\tGate\t<self>\nCARDINAL\t6\tsix", "line 1: unknown class 'PLAN'"),
        (b"Title\nPLAIN\tGate\nCARDINAL\t6\tsix", "line 2: 2 cells"),
        (b"PLAIN Gate <self>\nCARDINAL\t6\tsix", "line 1: 1 cells"),
    ],
)
def test_a_bad_file_is_named_with_its_cause(tmp_path, data, message):
    (tmp_path / "bad.csv").write_bytes(data)
    with pytest.raises(SaywhatError, match=f"bad.csv.*{message}"):
        normalization.evaluate(tmp_path / "bad.csv")


@pytest.mark.parametrize("quote", ['"', '""""'])
@pytest.mark.parametrize("top", ["", "Corpus\t\t\n", "Semiotic Class\tInput Token\tOutput Token\n"])
def test_quotation_marks_in_googles_format_join_no_rows(tmp_path, top, quote):
    (tmp_path / "a.tsv").write_text(top + f"PUNCT\t{quote}\tsil\n<eos>\t<eos>\n" * 2)
    assert [[row.written for row in one] for one in Corpus(tmp_path / "a.tsv")] == [['"'], ['"']]


def test_sentences_are_joined_as_typed(tmp_path):
    rows = ['PUNCT\t"\tsil', "PLAIN\tdr\tdoctor", "PLAIN\tLi\t<self>", 'PUNCT\t"\tsil']
    rows += ["PUNCT\t(\tsil", "CARDINAL\t3\tthree", "PLAIN\t-\tto", "CARDINAL\t5\tfive"]
    (tmp_path / "a.tsv").write_text("\n".join([*rows, "PUNCT\t)\tsil", "PUNCT\t.\tsil"]))
    [sentence] = Corpus(tmp_path / "a.tsv")
    assert typed.join(sentence)[0] == '"Dr. Li" (3-5).'
