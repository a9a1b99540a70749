// From a piece and a new reading to an entry of a lexicon.
//
// An entry matches everywhere, yet `Dr.` may be a doctor here and a drive there. An entry for
// one place therefore takes in the words beside it: `Maple Dr.` is "Maple Drive".

import { settings } from "./service.js";

const LETTER = String.raw`[\p{L}\p{M}\p{N}]`;
export const WORD = String.raw`${LETTER}+(?:(?:['’](?![sS](?!\p{L}))|(?<=\d)[.,](?=\d))${LETTER}+)*`;
const BETWEEN = String.raw`[ \t\xa0,;:.!?"“”«»()/%°\p{Sc}\p{Pd}]*`;
const patterns = (gap) => [new RegExp(`${WORD}${gap}$`, "u"), new RegExp(`^${gap}${WORD}`, "u")];
const GLUED = patterns("");
const BESIDE = patterns(BETWEEN);
const REACH = 60;
const WORDS_AROUND = [[1, 0], [0, 1], [1, 1], [2, 0], [0, 2], [2, 2], [3, 3]];
const MARKUP = new Set(["MARKDOWN", "SSML", "LATEX", "MARK"]);

export const tidy = (text) => text.toWellFormed().trim().replace(/\s+/g, " ");

// The widest scope first. None where no entry could match.
export function scopesOf({ text, pieces, ignoresCase }, piece) {
  const near = pieces.filter(({ start, end }) => end > piece.start - 4 * REACH && start < piece.end + 4 * REACH);
  const within = ({ start, end }) => near.filter((one) => one.end > start && one.start < end);

  function widened(range, [before, after], left, right) {
    let { start, end } = range;
    while (left--) start -= text.slice(Math.max(0, start - REACH), start).match(before)?.[0].length ?? 0;
    while (right--) end += text.slice(end, end + REACH).match(after)?.[0].length ?? 0;
    const marked = within({ start, end }).filter((one) => one.kind);
    return { start: Math.min(start, marked.at(0)?.start ?? start), end: Math.max(end, marked.at(-1)?.end ?? end) };
  }

  function canMatch(range) {
    const source = text.slice(range.start, range.end).trim();
    const isOneLine = source && !source.includes("\n");
    return isOneLine && source.length <= settings.longestEntry && !within(range).some((one) => MARKUP.has(one.kind));
  }

  function outputOf(start, end) {
    const inside = (one) => (one.kind ? one.output : text.slice(Math.max(start, one.start), Math.min(end, one.end)));
    return within({ start, end }).map(inside).join("");
  }

  function scope({ start, end }) {
    const source = tidy(text.slice(start, end));
    const [before, after] = [outputOf(start, piece.start), outputOf(piece.end, end)];
    const output = (reading) => tidy([before, reading, after].reduce(joined));
    return { source, output, places: placesOf(source, text, ignoresCase) };
  }

  const core = widened(piece, GLUED, 1, 1);
  if (!canMatch(core)) return [];
  const everywhere = scope(core);
  if (everywhere.places.length < 2) return [everywhere];
  const wider = WORDS_AROUND.map((words) => widened(core, BESIDE, ...words)).filter(canMatch).map(scope);
  const [here] = wider.sort((one, other) => one.places.length - other.places.length);
  return here?.places.length < everywhere.places.length ? [everywhere, here] : [everywhere];
}

// Whether every place of a scope is now read as this piece is. Only then is it safe to change all.
export function isUniform({ pieces }, piece, { places }) {
  const isAlike = (one) => tidy(one.source) === tidy(piece.source) && tidy(one.output) === tidy(piece.output);
  let index = 0;
  return places.every((place) => {
    while (pieces[index].end <= place) index++;
    return piece.kind ? isAlike(pieces[index]) : !pieces[index].kind;
  });
}

// Where an entry matches: as whole words, and in any case unless it has a capital.
export function placesOf(source, text, ignoresCase) {
  const literal = source.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replace(/['’]/g, "['’]").replaceAll(" ", "[ \\t\\xa0]+");
  const inWord = String.raw`(?<=${LETTER})(?=${LETTER})|(?<=\d[.,])(?=\d)|(?<=\d)(?=[.,]\d)`;
  const flags = ignoresCase || source === source.toLowerCase() ? "giu" : "gu";
  return Array.from(text.matchAll(new RegExp(`(?!${inWord})${literal}(?!${inWord})`, flags)), ({ index }) => index);
}

function joined(left, right) {
  return /[\p{L}\p{N}]$/u.test(left) && /^[\p{L}\p{N}]/u.test(right) ? `${left} ${right}` : left + right;
}
