"""What emoji are called, from CLDR."""

import unicodedata

from saywhat.normalization.markup.vocabulary import Vocabulary

_SHADES = dict.fromkeys(map(ord, "🏻🏼🏽🏾🏿"))


def base(picture: str) -> str:
    """Without skin tone or variation selector, neither of which a listener needs."""
    return picture.translate(_SHADES).replace("\ufe0f", "")


def name(picture: str, words: Vocabulary) -> str:
    import emoji  # Loading its tables would add half again to start-up.

    picture = base(picture)
    if picture in words.readings:
        return words.readings[picture]
    emoji.config.load_language(words.language)
    if entry := emoji.EMOJI_DATA.get(picture):
        return (
            str(entry.get(words.language, ""))
            .strip(":")
            .replace("_", " ")
            .replace("&", words.readings["&"])
        )
    if "\u200d" in picture:
        return " ".join(name(part, words) for part in picture.split("\u200d"))
    return unicodedata.name(picture[0], "").lower() if picture else ""
