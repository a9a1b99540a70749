import re

import pysubs2
import pytest
from hypothesis import given
from hypothesis import strategies as st

from saywhat import SaywhatError
from saywhat.normalization.documents import subtitles

SRT_TIMES = "00:00:01,000 --> 00:00:02,500"
VTT_TIMES = "00:01.000 --> 00:02.500"

CUES = [
    ("<i>Gate 5</i>", "<i>Gate five</i>"),
    ('{\\an8}<font color="#ff0" size=12>Gate 5</font>', None),
    ("<v.loud Agent 47>Gate 5</v>", "<v.loud Agent 47>Gate five</v>"),
    ("<b>H</b>e has <u>5</u> km left", "<b>H</b>e has <u>five</u> kilometers left"),
    (
        "in<00:17.500><c> 1990</c><00:18.000><c> 25%</c><00:19.000><c> left</c>",
        "in<00:17.500><c> nineteen ninety</c><00:18.000><c> twenty five percent</c>"
        "<00:19.000><c> left</c>",
    ),
    ("- Is it gate 5\n- No, gate 6", "- Is it gate five\n- No, gate six"),
    ("-How many?\n-5 of them", "-How many?\n-five of them"),
    ("How many?\n-5 of them", "How many?\n-five of them"),
    ("-How many? -5 of them", "-How many? -five of them"),
    ("<i>– 5 men</i>\n<i>– 6 men</i>", "<i>– five men</i>\n<i>– six men</i>"),
    ("It was\n-5 °C outside", "It was\nminus five degrees Celsius outside"),
    ("It cost $5\nmillion", "It cost five million\ndollars"),
    ("Ask Dr.  \n  Smith", "Ask Doctor  \n  Smith"),
    ("Gate 5\\Nor 6<br/>or 7", "Gate five\\Nor six<br/>or seven"),
    ("1. Sit\n2. Stay", "one. Sit\ntwo. Stay"),
    ("# 2 hearts #\n♪ 3 words ♪", "# two hearts #\n♪ three words ♪"),
    ("&gt;&gt; It&#39;s 5, isn't it&hellip;", "&gt;&gt; It&#39;s five, isn't it&hellip;"),
    ("&lrm;Gate&nbsp;5 &quot;now&quot;", "&lrm;Gate&nbsp;five &quot;now&quot;"),
    ("Tom &amp; Jerry", "Tom and Jerry"),
    ("&lt;speak&gt; 5 times", "&lt;speak&gt; five times"),
    ("👍\nGate 5\n👍", "👍\nGate five\n👍"),
    ("[door slams]\nJOHN: 5!", "[door slams]\nJOHN: five!"),
]


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(("written", "spoken"), CUES)
def test_only_the_words_of_a_cue_change(convert, written, spoken, ending):
    spoken = spoken or written.replace("Gate 5", "Gate five")
    for name, frame in (("srt", f"1\n{SRT_TIMES}\n@\n\n"), ("vtt", f"WEBVTT\n\n{VTT_TIMES}\n@")):
        before, after = (frame.replace("@", cue).replace("\n", ending) for cue in (written, spoken))
        assert convert(before, name) == after


FILES = {
    "no blank lines": ("srt", f"1\n{SRT_TIMES}\n@\n2\n{SRT_TIMES}\n3\n{SRT_TIMES}\n@\n"),
    "lines of spaces": ("srt", f"\n1 \n{SRT_TIMES}\n@\n \t\n2\n{SRT_TIMES}\n \n@\n\n\n"),
    "a blank line in a cue": ("srt", f"1\n{SRT_TIMES}\n@\n\n@\n\n2\n{SRT_TIMES}\n\n"),
    "no numbers": ("srt", f"{SRT_TIMES}\n@\n{SRT_TIMES}\n@\n\n{SRT_TIMES}\n@"),
    "odd times": ("srt", "1\n125:00:01.5-->125:00:02.75 X1:40 X2:600\n@\n"),
    "two files joined": ("srt", f"\ufeff1\n{SRT_TIMES}\n@\n\n\ufeff1\n{SRT_TIMES}\n@\n"),
    "empty": ("srt", "\n"),
    "blocks": (
        "vtt",
        "WEBVTT - part 1\nX-TIMESTAMP-MAP=MPEGTS:900000\n\nSTYLE\n::cue { font-size: 12px }\n\n"
        f"REGION\nid:r1\n\nscene 1\n{VTT_TIMES} line:90% align:start\n@\n\n"
        "NOTE 5 more\nto do: 6\n\n"
        f"7\n{VTT_TIMES}\n \n@\n  \nNOTE 8\n  \nscene 9\n{VTT_TIMES}\n@\nscene 10\n{VTT_TIMES}\n",
    ),
    "no identifiers": ("vtt", f"WEBVTT\n{VTT_TIMES}\n@\n{VTT_TIMES}\n@\n"),
    "only a header": ("vtt", "WEBVTT 1\n"),
}


@pytest.mark.parametrize(("name", "frame"), FILES.values(), ids=FILES)
def test_all_but_the_cues_stays(convert, tmp_path, name, frame):
    path = tmp_path / f"film.{name.upper()}"
    path.write_bytes(frame.replace("@", "5").encode())
    assert convert(path) == frame.replace("@", "five")


@pytest.mark.parametrize(
    ("spoken", "written"),
    [
        ("<i>twenty five</i> men\nleft", "<i>25</i> men\nleft"),
        ("all twenty\nfive men", "all 25\nmen"),
        ("<i>twenty</i>\n<i>five</i>", "<i>25</i><i></i>"),
        ("research", "R&amp;D"),
    ],
)
def test_the_other_direction_leaves_a_valid_cue(convert, spoken, written):
    def write(text):
        return text.replace("twenty five", "25").replace("research", "R&D")

    frame = f"WEBVTT\n\n{VTT_TIMES}\n@\n"
    assert convert(frame.replace("@", spoken), "vtt", by=write) == frame.replace("@", written)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (f"1\n{SRT_TIMES}\ncafé\n".encode("cp1252"), "line 3: not UTF-8"),
        (f"1\n{SRT_TIMES}\nHi\n".encode("utf-16"), "not UTF-8"),
        (b"Gate 5\n", "no cue's times.*--format text"),
        (b"x" * 2 * subtitles.LONGEST_STRETCH, "without a cue's times"),
        (f"1\n{SRT_TIMES}\n{'5 ' * subtitles.LONGEST_CUE}".encode(), "line 2: a cue of over"),
    ],
    ids=range(5),
)
def test_refusals(convert, tmp_path, content, message):
    (tmp_path / "film.srt").write_bytes(content)
    with pytest.raises(SaywhatError, match=message):
        convert(tmp_path / "film.srt")


PIECES = "<i>|</i>|<00:01.500>|- |-| | |Dr.|Li|$5|million|12|km|1990|%|, |? |&amp;|&#39;|♪|👍"
LINES = st.lists(st.sampled_from(PIECES.split("|")), max_size=8).map(lambda some: "".join(some))


@given(
    st.lists(st.lists(LINES.map("{} go".format), min_size=1, max_size=3), min_size=1, max_size=3)
)
def test_a_player_finds_the_same_cues_lines_and_tags(convert, cues):
    typed = "".join(
        f"{number}\n00:00:0{number},000 --> 00:00:09,000\n" + "\n".join(lines) + "\n\n"
        for number, lines in enumerate(cues, 1)
    )
    spoken = convert(typed, "srt")
    assert convert(typed, "srt", by=str) == typed
    assert re.findall(r"<.*?>|\n", spoken) == re.findall(r"<.*?>|\n", typed)
    before, after = (pysubs2.SSAFile.from_string(one, "srt") for one in (typed, spoken))
    assert [cue.start for cue in after] == [cue.start for cue in before]
    assert not re.search(
        r"\d", re.sub(r"<.*?>|{.*?}|&#39;", "", "".join(cue.text for cue in after))
    )
