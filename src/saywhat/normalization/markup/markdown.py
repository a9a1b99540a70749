"""Markdown: the markers go and their text stays. A marker without its partner is ordinary text."""

import regex

from saywhat.normalization.engine.style import Style
from saywhat.normalization.kinds import Kind
from saywhat.normalization.markup.claims import Claim, Rule, with_spaces_before
from saywhat.normalization.values import CodeBlock

LONGEST_CODE_BLOCK = 100_000
LONGEST_LINK = 2500

_LINE_START = r"(?<=^[ \t]{0,16}(?:> ?){0,8})"
_IN_TABLE = r"(?<=^[ \t]{0,16}\|.{0,480})"
_DASHES = r" *+:?-++:? *+"
# Without bars at its edges, a table is known by the line of dashes below, or the row above.
_IN_BARE_TABLE = r"(?<= )\|(?= )(?:(?<=(?:\S \| |-\|-).{0,200}\n.{0,200})|(?=.{0,200}+\n *+:?---))"
_LABEL = r"(?:[^\[\]\n]|\[[^\[\]\n]{0,100}+\]){0,300}+"
_DESTINATION = r"""\((?:[^\s()]|\([^\s()]{0,100}+\))*+(?: "[^"\n]{0,200}+")?\)"""


def _drop(match: regex.Match[str], style: Style) -> list[Claim]:
    return [Claim(*match.span(), "", Kind.MARKDOWN)]


def _drop_with_gap(match: regex.Match[str], style: Style) -> list[Claim]:
    return [Claim(with_spaces_before(match), match.end(), "", Kind.MARKDOWN, " ")]


def _drop_marks(match: regex.Match[str], style: Style) -> list[Claim]:
    return [Claim(*span, "", Kind.MARKDOWN) for span in match.spans("mark")]


def _drop_backticks(match: regex.Match[str], style: Style) -> list[Claim]:
    opening, closing = _drop_marks(match, style)
    return [opening._replace(opens_code=True), closing]


def _unescape(match: regex.Match[str], style: Style) -> list[Claim]:
    return [Claim(*match.span(), match[0][1], Kind.MARKDOWN)]


def _pass_over(match: regex.Match[str], style: Style) -> list[Claim]:
    """A run that opens nothing. A long one is hidden, so that no later stage goes through it."""
    return [Claim(*match.span(), None, Kind.MARKDOWN, " " if len(match[0]) > 3 else match[0])]


def _add_stop(match: regex.Match[str], style: Style) -> list[Claim]:
    """A voice runs one line into the next unless it is given a full stop."""
    return [Claim(*match.span(1), f".{match[1]}", Kind.MARKDOWN, match[1])]


def _part_cells(match: regex.Match[str], style: Style) -> list[Claim]:
    return [Claim(with_spaces_before(match), match.end(), ", ", Kind.MARKDOWN, "\n")]


def _end_row(match: regex.Match[str], style: Style) -> list[Claim]:
    start = with_spaces_before(match)
    has_stop = match.string[start - 1] in ".!?:"
    return [Claim(start, match.end(), "" if has_stop else ".", Kind.MARKDOWN, "\n")]


def _code_block(*, named: bool) -> Rule:
    def claim(match: regex.Match[str], style: Style) -> list[Claim]:
        name = style.voice.say(CodeBlock(match["language"]))
        return [Claim(*match.span(), name if named else "", Kind.MARKDOWN, "\n")]

    source = (
        rf"{_LINE_START}(?P<fence>`{{3,9}}+|~{{3,9}}+)(?P<language>[A-Za-z]*+)[^`\n]{{0,200}}+\n"
        r"(?:[^\n]*+\n)*?[ \t]{0,16}+(?P=fence)"
    )
    return Rule("`~", source, claim, reach=LONGEST_CODE_BLOCK)


def _emphasis(mark: str) -> str:
    """Not inside a word or a sum, as in `snake_case` and `2*3*4`, and not `__init__.py`."""
    whole, one = regex.escape(mark), regex.escape(mark[0])
    # A pair of the other width may stand inside: *a **b** c*.
    inner = rf"(?P<inner>{one}{{1,2}}+)[^\s{one}][^\n{one}]*+(?<=\S)(?P=inner)"
    return (
        rf"(?<![\p{{L}}\d])(?P<mark>{whole})(?![\s.,;:{one}])"
        rf"(?:[^\n{one}]|(?<=[\p{{L}}\d]){one}(?=[\p{{L}}\d])|(?<= )(?:{one}(?= )|{inner}))+?"
        rf"(?<![\s\\])(?P<mark>{whole})(?![\p{{L}}\d]|\.\p{{Ll}})"
    )


_EMPHASIS = ("***", "**", "*", "___", "__", "_", "~~")
_STOP = r"[.!?:;,…\r][^\p{L}\p{N}\n]{0,12}"
_HEADING_OR_ITEM = r"^[ \t]{0,16}(?:#{1,6}|[-*+•]|\d{1,3}[.)]) .{0,400}"

CODE_BLOCK = _code_block(named=False)
NAMED_CODE_BLOCK = _code_block(named=True)
RULES = (
    Rule("#", rf"{_LINE_START}#{{1,6}}+ ++", _drop),
    Rule("#", r"(?<=^#{1,6} .{1,400} )#++(?=\r?$)", _drop_with_gap),
    Rule(">", rf"{_LINE_START}>(?: |(?=>|\r?$))", _drop),
    # A horizontal rule, the underline of a heading, and the line under a table's header.
    Rule("-*_=", rf"{_LINE_START}([-*_=])(?: ?\1){{2,}}+[ \t]*+(?=\r?$)", _drop),
    Rule(
        "|-:", rf"{_LINE_START}\|?{_DASHES}(?:\|{_DASHES})*+\|?(?<=\|.*)[ \t]*+(?:\r?\n|\Z)", _drop
    ),
    Rule("-*+•", rf"{_LINE_START}[-*+•] ++(?=\S)", _drop),
    Rule("[", r"(?<=^[ \t]{0,16}[-*+] )\[[ xX]\] ", _drop),
    Rule("|", rf"{_LINE_START}\|[ |]*+(?=[^|\n]*+\|)", _drop),
    Rule("|", rf"\|{_IN_TABLE}[ \t|]*+(?=\r?$)", _end_row),
    Rule("|", rf"(?:\|{_IN_TABLE}|{_IN_BARE_TABLE})[ |]*+", _part_cells),
    Rule(
        "\r\n",
        rf"(?<!{_STOP}|^[ \t]{{0,16}}[^\p{{L}}\p{{N}}\n]{{0,20}})"
        rf"(?<={_HEADING_OR_ITEM})(\r?\n) {{0,8}}+(?!(?<= )\p{{Ll}})",
        _add_stop,
    ),
    Rule("`", r"(?P<mark>(?P<ticks>`{1,3}+))[^`\n]++(?P<mark>(?P=ticks))(?!`)", _drop_backticks),
    *(Rule(mark[0], _emphasis(mark), _drop_marks) for mark in _EMPHASIS),
    Rule("*_~`", r"([*_~`])\1++", _pass_over),
    Rule(
        "![",
        rf"(?P<mark>!?\[){_LABEL}(?P<mark>\](?:{_DESTINATION}"
        rf"|(?<=(?<![\w\]])\[[^\[]*\p{{L}}\])\[\d{{1,3}}\]))",
        _drop_marks,
        reach=LONGEST_LINK,
    ),
    Rule("[", rf"{_LINE_START}\[(?:\^\w{{1,20}}+\]: |\w{{1,20}}+\]: https?://\S++)", _drop),
    Rule("[", r"\[\^\w{1,20}+\]", _drop),
    Rule(
        "<",
        r"(?P<mark><)(?:https?://|[\w.+-]{1,64}+@)[^\s<>]++(?P<mark>>)",
        _drop_marks,
        reach=LONGEST_LINK,
    ),
    Rule("\\", r"(?<![\w:\\])\\[*_`#\[\]|]|\\[*`]", _unescape),
    Rule("\\", r"\\(?=[$%&])", _drop),
)
