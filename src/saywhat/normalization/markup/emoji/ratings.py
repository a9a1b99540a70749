"""Stars that give a rating, and not those that frame a headline or end a thank-you."""

from saywhat.normalization.markup.cursor import Cursor, Pattern
from saywhat.normalization.markup.emoji.meaning import fills_cell
from saywhat.normalization.markup.neighbours import last_word, next_word, words_in

STARS = "⭐🌟★"
_ROW = Pattern(
    rf"(?<![{STARS}☆]\ufe0f?)(?P<full>[{STARS}])\ufe0f?(?: ?(?P<full>[⭐🌟])\ufe0f?|(?P<full>★))*+"
    r"(?P<half>½)?(?P<empty>[☆✩])*+"
)
_OPENS_FRAME = Pattern(rf"[^\r\n,;:|{STARS}]{{1,80}}+[{STARS}\ufe0f ]++[*_]*+(?![^\r\n])")
_CLOSES_FRAME = Pattern(rf"(?<=^[\W_]{{0,8}}[{STARS}][^\n,;:|]{{1,80}})")


def read(cursor: Cursor) -> tuple[int, str] | None:
    """Where the stars end, and their words."""
    row = cursor.match(_ROW)
    if not row:
        return None
    full, empty = len(row.captures("full")), len(row.captures("empty"))
    scale, readings = full + bool(row["half"]) + empty, cursor.words.readings
    if scale > 10 or cursor.words.is_a(last_word(cursor), "star"):
        return None
    if scale == 1 and last_word(cursor).isdecimal() and len(last_word(cursor)) == 1:
        *_, article, number = ["", *cursor.line.split()]
        is_singular = number == "1" or cursor.words.is_a(article, "article")
        noun = readings["star" if is_singular else "stars"]
        return row.end(), readings.get(f"stars after {number}", noun)
    if not (empty or _is_rating(cursor, row[0], scale, row.end())):
        return None
    count = readings["half"].format(readings[str(full)]) if row["half"] else readings[str(full)]
    if cursor.words.is_a(next_word(cursor, row.end()), "star"):
        return row.end(), count
    spoken = readings.get(f"{count} stars") or f"{count} {readings['stars']}"
    most = readings.get(f"of {scale}") or readings[str(scale)]
    return row.end(), readings["out of"].format(spoken, most) if empty else spoken


def _is_rating(cursor: Cursor, row: str, count: int, end: int) -> bool:
    if fills_cell(cursor, end):
        return True
    if any(cursor.words.is_a(word, "rating") for word in words_in(cursor.line)[-4:]):
        return True
    if not 1 < count <= 5 or (row[0] == "🌟" and count < 4) or cursor.match(_CLOSES_FRAME):
        return False
    return bool(cursor.line.strip()) or not cursor.match(_OPENS_FRAME, end)
