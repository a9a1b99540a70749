// Words and phrases, as a lexicon sees them.

const LETTER = String.raw`[\p{L}\p{M}\p{N}]`;
const IN_WORD = String.raw`(?<=${LETTER})(?=${LETTER})|(?<=\d[.,])(?=\d)|(?<=\d)(?=[.,]\d)`;

// `don't` and `3.14` are one word each, and `'s` is no part of one.
export const WORD = String.raw`${LETTER}+(?:(?:['’](?![sS](?!\p{L}))|(?<=\d)[.,](?=\d))${LETTER}+)*`;

export const tidy = (text) => text.toWellFormed().trim().replace(/\s+/g, " ");

// Where an entry matches: as whole words, and in any case unless it has a capital.
export function placesOf(source, text, ignoresCase) {
  const literal = source
    .replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")
    .replace(/['’]/g, "['’]")
    .replaceAll(" ", String.raw`[ \t\xa0]+`);
  const flags = ignoresCase || source === source.toLowerCase() ? "giu" : "gu";
  const matches = text.matchAll(new RegExp(`(?!${IN_WORD})${literal}(?!${IN_WORD})`, flags));
  return Array.from(matches, (match) => ({
    start: match.index,
    end: match.index + match[0].length,
  }));
}
