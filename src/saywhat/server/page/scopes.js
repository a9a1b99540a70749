// From a piece and a new reading to an entry of a lexicon.
//
// An entry matches everywhere, yet `Dr.` may be a doctor here and a drive there. An entry for
// one place therefore takes in the words beside it: `Maple Dr.` is "Maple Drive".

import { placesOf, tidy, WORD } from "./phrases.js";
import { settings } from "./service.js";

const BETWEEN = String.raw`[ \t\xa0,;:.!?"“”«»()/%°\p{Sc}\p{Sm}\p{Pd}]*`;
const wordPatterns = (gap) => [
  new RegExp(`${WORD}${gap}$`, "u"),
  new RegExp(`^${gap}${WORD}`, "u"),
];
const GLUED = wordPatterns("");
const BESIDE = wordPatterns(BETWEEN);
const REACH = 60;
const WORDS_AROUND = [
  [1, 0],
  [0, 1],
  [1, 1],
  [2, 0],
  [0, 2],
  [2, 2],
  [3, 3],
];
const MOST_LINKS = 24;
const MARKUP = new Set(["MARKDOWN", "SSML", "LATEX", "MARK"]);

// The widest first, and none where no entry could match. Each has the entry's `source`, its
// `output` for a reading, its number of `places`, and whether all of them are now read alike.
export function scopesOf(rewriting, piece) {
  const word = widened(rewriting, piece, GLUED, 1, 1);
  const core = [linked(rewriting, word), word].find((range) => canMatch(rewriting, range));
  if (!core) return [];
  const everywhere = scope(rewriting, piece, core);
  if (everywhere.places < 2) return [everywhere];
  const [here] = WORDS_AROUND.map((words) =>
    linked(rewriting, widened(rewriting, core, BESIDE, ...words)),
  )
    .filter((range) => canMatch(rewriting, range))
    .map((range) => scope(rewriting, piece, range))
    .sort((one, other) => one.places - other.places);
  return here?.places < everywhere.places ? [everywhere, here] : [everywhere];
}

function scope(rewriting, piece, range) {
  const { text, ignoresCase } = rewriting;
  const source = tidy(text.slice(range.start, range.end));
  const before = outputOf(rewriting, { start: range.start, end: piece.start });
  const after = outputOf(rewriting, { start: piece.end, end: range.end });
  const output = (reading) => tidy([before, reading, after].reduce(joined));
  const places = placesOf(source, text, ignoresCase);
  const isAlike = (place) => {
    if (piece.kind && !within(rewriting.pieces, place).some(({ kind }) => kind)) return false;
    const whole = linked(rewriting, widened(rewriting, place, GLUED, 0, 0));
    return (
      tidy(text.slice(whole.start, whole.end)) === source &&
      tidy(outputOf(rewriting, whole)) === output(piece.output)
    );
  };
  return { source, output, places: places.length, isUniform: places.every(isAlike) };
}

// By some words on each side, and then to the ends of any marked piece that it has entered.
function widened({ text, pieces }, { start, end }, [before, after], left, right) {
  while (left--)
    start -= text.slice(Math.max(0, start - REACH), start).match(before)?.[0].length ?? 0;
  while (right--) end += text.slice(end, end + REACH).match(after)?.[0].length ?? 0;
  const [first, last] = [start, end - 1].map((offset) => pieces[indexAt(pieces, offset)]);
  return { start: first.kind ? first.start : start, end: last.kind ? last.end : end };
}

// To the ends of a sum or a range. A sign is said only between numbers, and an entry is no number.
function linked({ pieces }, { start, end }) {
  const isSaid = (piece) => piece?.kind && piece.output.trim() && !MARKUP.has(piece.kind);
  const isSign = (piece) => /^\s*(?:x|[^\p{L}\p{N}]+)\s*$/u.test(piece.source);
  function furthest(index, step) {
    for (let links = 0; links < MOST_LINKS && isSaid(pieces[index]); links++) {
      const isSpaced =
        /^[ ()]+$/.test(pieces[index + step]?.source ?? "") && !pieces[index + step].kind;
      const next = index + (isSpaced ? 2 * step : step);
      if (!isSaid(pieces[next]) || (isSpaced && ![pieces[index], pieces[next]].some(isSign))) break;
      index = next;
    }
    return pieces[index];
  }
  const [first, last] = [
    furthest(indexAt(pieces, start), -1),
    furthest(indexAt(pieces, end - 1), 1),
  ];
  return { start: first.kind ? first.start : start, end: last.kind ? last.end : end };
}

function canMatch({ text, pieces }, range) {
  const source = text.slice(range.start, range.end).trim();
  const isOneLine = source && !/[^\S \t\xa0]/.test(source);
  return (
    isOneLine &&
    source.length <= settings.longestEntry &&
    !within(pieces, range).some(({ kind }) => MARKUP.has(kind))
  );
}

function outputOf({ text, pieces }, { start, end }) {
  const inside = (one) =>
    one.kind ? one.output : text.slice(Math.max(start, one.start), Math.min(end, one.end));
  return within(pieces, { start, end }).map(inside).join("");
}

function within(pieces, { start, end }) {
  return start < end ? pieces.slice(indexAt(pieces, start), indexAt(pieces, end - 1) + 1) : [];
}

function indexAt(pieces, offset) {
  let [low, high] = [0, pieces.length - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (pieces[middle].end <= offset) low = middle + 1;
    else high = middle;
  }
  return low;
}

function joined(left, right) {
  return /[\p{L}\p{N}]$/u.test(left) && /^[\p{L}\p{N}]/u.test(right)
    ? `${left} ${right}`
    : left + right;
}
