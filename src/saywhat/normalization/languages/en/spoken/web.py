"""E-mail addresses and URLs."""

from saywhat.normalization.engine.spoken.rules import Found, rule
from saywhat.normalization.engine.spoken.words import INITIALS, MOST_WORDS, NUMERAL, Stretch, Words
from saywhat.normalization.languages.common import ENDINGS
from saywhat.normalization.languages.en import GRAMMAR, LISTS
from saywhat.normalization.languages.en.spoken import codes, letters
from saywhat.normalization.languages.en.spoken.vocabulary import GROUPS, LETTERS, PARTS
from saywhat.normalization.values import Locator

_MARKS = {spoken: mark for mark, spoken in LISTS.mapping("url_marks.tsv").items()} | {"hyphen": "-"}
_IN_A_HOST = {word: _MARKS[word] for word in ("dot", "dash", "hyphen")}
_IN_A_MAILBOX = _IN_A_HOST | {word: _MARKS[word] for word in ("underscore", "plus")}
_IN_A_PATH = _IN_A_HOST | {word: _MARKS[word] for word in ("slash", "underscore", "equals", "hash")}
_IN_A_PATH |= {"question": "?", "colon": ":", "forward": "/"}
_SECOND_WORDS = {"question": "mark", "forward": "slash"}
_ENDINGS = ENDINGS["said"] | ENDINGS["spelled"] | GROUPS["ending"]
_JOINTS = frozenset((*_IN_A_PATH, *_IN_A_MAILBOX, "at"))


def _piece(words: Words, at: int) -> tuple[int, str]:
    """A word, some letters or a number."""
    key = words.keys[at]
    end, text = letters.spelled(words, at)
    if not text:
        end, text = codes.numeral(words.keys, at)
    if not text and key not in _JOINTS and key.isalnum():
        return at + 1, words.written[at].lower()
    return end, text.lower()


def _name(words: Words, at: int, *, most_words: int) -> tuple[int, str]:
    """What stands between two marks. Letters and numbers may be glued to its words."""
    text, limit = "", at + MOST_WORDS
    while at < limit:
        end, piece = _piece(words, at)
        is_word = end == at + 1 and piece.isalpha() and len(piece) > 1
        most_words -= is_word
        if not piece or most_words < 0:
            break
        text, at = text + piece, end
    return at, text


def _last_name(words: Words, at: int) -> tuple[int, str]:
    """Nothing marks its end, so it is one piece, and perhaps a number."""
    end, text = _piece(words, at)
    if text and not text.isdecimal() and words.keys[end] not in ("one", "oh", "o"):
        after, digits = codes.numeral(words.keys, end)
        return after, text + digits
    return end, text


def _host(words: Words, at: int, *, is_announced: bool) -> tuple[int, str] | None:
    """The longest that has an ending. After `www` or a mailbox, a name may be several words."""
    keys, text, found, limit = words.keys, "", None, at + MOST_WORDS
    while at < limit:
        if text.endswith("."):
            for end, ending in _endings(words, at):
                is_clear = is_announced or ending in GROUPS["ending"] or end > at + 1
                found = (end, text + ending) if is_clear and text != "www." else found
        at, name = _name(words, at, most_words=3 if is_announced else 1)
        if not name or keys[at] not in _IN_A_HOST:
            break
        is_announced |= name == "www"
        text, at = text + name + _IN_A_HOST[keys[at]], at + 1
    return found


def _endings(words: Words, at: int) -> list[tuple[int, str]]:
    end, text = _piece(words, at)
    if text in _ENDINGS:
        return [(end, text)]
    is_spelled = words.keys[at] in LETTERS and end - at == len(text)
    sizes = [size for size in (2, 3, 4) if is_spelled and text[:size] in _ENDINGS]
    return [(at + size, text[:size]) for size in sizes] or [(end, text)] * (
        is_spelled and len(text) == 2
    )


def _path(words: Words, at: int) -> tuple[int, str]:
    keys, text, limit = words.keys, "", at + MOST_WORDS
    while at < limit and keys[at] in (_IN_A_PATH if text else ("slash", "forward", "colon")):
        mark, second = _IN_A_PATH[keys[at]], _SECOND_WORDS.get(keys[at])
        if second and keys[at + 1] != second:
            break
        start = at + 1 + bool(second)
        end, name = _name(words, start, most_words=1)
        if keys[end] not in _IN_A_PATH:
            end, name = _last_name(words, start)
        if not name:
            break
        text, at = text + mark + name, end
    return at, text


def _can_start(words: Words, at: int) -> bool:
    key, following = words.keys[at : at + 2]
    if key in ("a", "i"):
        return bool(letters.letters(words, at))
    is_glued = following not in _JOINTS
    if key in LETTERS or key == INITIALS:
        return True
    if is_glued and following in LETTERS:
        return False  # Visit b b c dot com.
    is_count = is_glued and (key == NUMERAL or bool(codes.numeral(words.keys, at)[1]))
    return key not in GRAMMAR["function"] and not is_count


@PARTS.define(anchor="dot")
def url(words: Words, at: int) -> Found:
    if not _can_start(words, at):
        return ()
    end, scheme = _piece(words, at)
    if words.keys[end : end + 3] == ["colon", "slash", "slash"]:
        at, scheme = end + 3, f"{scheme}://"
    else:
        scheme = ""
    if not (host := _host(words, at, is_announced=bool(scheme))):
        return ()
    end, path = _path(words, host[0])
    return [(end, scheme + host[1] + path)]


@PARTS.define(anchor="dot")
def mail(words: Words, at: int) -> Found:
    keys, text, limit = words.keys, "", at + MOST_WORDS
    if "at" not in keys[at:limit] or not (keys[at + 1] == "dot" or _can_start(words, at)):
        return ()
    while at < limit:
        at, name = _name(words, at, most_words=1)
        if name and keys[at] == "at" and (host := _host(words, at + 1, is_announced=True)):
            return [(host[0], f"{text}{name}@{host[1]}")]
        if not name or keys[at] not in _IN_A_MAILBOX:
            break
        text, at = text + name + _IN_A_MAILBOX[keys[at]], at + 1
    return ()


def _mail(mail: str, stretch: Stretch) -> Locator | None:
    """Not `look at example dot com`."""
    box, _, host = mail.partition("@")
    if host.startswith("www.") or box in GROUPS["no mailbox"] or stretch.after == "slash":
        return None
    is_named = stretch.keys[1] != "at" or box in GROUPS["mailbox"]
    is_mailed = not GROUPS["mail"].isdisjoint(stretch.earlier(7))
    is_hosted = host.partition(".")[0] in GROUPS["mail host"]
    is_given = stretch.is_bare or stretch.before in ("is", "at", "to", "it's", ":")
    return Locator(mail) if is_named or is_mailed or is_hosted or is_given else None


RULES = (
    rule("e-mail address", "{mail}", ELECTRONIC=_mail),
    rule("URL", "{text:url}", ELECTRONIC=Locator),
)
