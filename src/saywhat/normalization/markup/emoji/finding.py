"""Finding emoji, to name them all or to drop those that are decoration."""

from saywhat.normalization.kinds import Kind
from saywhat.normalization.markup import gaps
from saywhat.normalization.markup.claims import Claim, Claims, Search
from saywhat.normalization.markup.cursor import Cursor, Pattern
from saywhat.normalization.markup.emoji import meaning, names, ratings, verdicts
from saywhat.normalization.markup.neighbours import next_word

# Unicode counts some ordinary symbols among the pictographs, and leaves some ticks out.
_SYMBOL = r"[©®™‼⁉↔-↪♭-♯★☆➕-➗]|(?<=[\d)] ?)✖|✖\ufe0f? ?[\d(]"
_PICTURE = rf"(?!{_SYMBOL})[\p{{Extended_Pictographic}}\p{{Regional_Indicator}}✓✗✘\ufe0f\u20e3]"
_MODIFIER = r"[\ufe0f\u20e3\p{Emoji_Modifier}\U000e0020-\U000e007f]"
_EMOJI = rf"(?P<emoji>\p{{Regional_Indicator}}{{2}}|{_PICTURE}(?:{_MODIFIER}|\u200d{_PICTURE})*+)"
_ONE = Pattern(_EMOJI, reach=64)
_ROW = Pattern(rf"{_EMOJI}{{1,12}}+", reach=200)
_START = Pattern(_PICTURE)


def _name(cursor: Cursor) -> Claims:
    match = cursor.match(_ONE)
    return [_say(cursor, match.end(), names.name(match[0], cursor.words))] if match else None


def _drop_decoration(cursor: Cursor) -> Claims:
    if not (row := cursor.match(_ROW)):
        return None
    pictures = [picture for one in row.captures("emoji") if (picture := names.base(one))]
    if not pictures:  # What makes a keycap of a digit, or an emoji of a symbol.
        return [gaps.cut(cursor, row.end(), Kind.EMOJI)]
    read = verdicts.read if pictures[0] in verdicts.MARKS else meaning.read
    spoken = read(cursor, pictures, row.end())
    return [_say(cursor, row.end(), spoken) if spoken else gaps.cut(cursor, row.end(), Kind.EMOJI)]


def _rate(cursor: Cursor) -> Claims:
    rating = ratings.read(cursor)
    if not rating:
        return None
    end, spoken = rating
    return [_say(cursor, end, spoken + "," * next_word(cursor, end)[:1].isupper())]


def _say(cursor: Cursor, end: int, spoken: str) -> Claim:
    before = " " * (bool(spoken) and cursor.line.endswith((*".,;:!?",)))
    after = " " * gaps.touches_word(cursor, end)
    return Claim(cursor.start, end, before + spoken + after, Kind.EMOJI, " ")


NAME = (Search(_START, _name),)
DROP = (
    Search(ratings.STARS, _rate),
    Search(_START, _drop_decoration),
)
