// A text as pieces, each with its `source`, its `output` and its place in the source.
// A piece with a `kind` is marked, and any other is the same on both sides.

const SHORT_ROW = 40;
const LONG_ROW = 320;
const GAP = /\s*\n|[^\S\n]+/g;
const SENTENCE_END = /(?<!(?:^|\P{L})(?:\p{L}|Mrs?|Ms|Dr|St))[.!?…]["'’”»)\]]*$/u;

// The service counts code points, and JavaScript counts UTF-16 units.
export function inUnits(text, spans) {
  let point = 0;
  let unit = 0;
  const advance = (to) => {
    for (; point < to; point++) unit += text.codePointAt(unit) > 0xffff ? 2 : 1;
    return unit;
  };
  return spans.map((span) => ({ ...span, start: advance(span.start), end: advance(span.end) }));
}

export function plainPiece(source, start) {
  return { start, end: start + source.length, source, output: source };
}

// `marked` are in order and do not overlap.
export function piecesOf(text, marked) {
  const pieces = [];
  let position = 0;
  for (const piece of marked) {
    if (position < piece.start)
      pieces.push(plainPiece(text.slice(position, piece.start), position));
    pieces.push({ ...piece, source: text.slice(piece.start, piece.end) });
    position = piece.end;
  }
  if (position < text.length) pieces.push(plainPiece(text.slice(position), position));
  return pieces;
}

// Lists of pieces, of about a sentence each. Two sides that are cut alike cannot drift apart.
export function rowsOf(pieces) {
  const rows = [[]];
  let length = 0;
  const add = (piece) => {
    rows.at(-1).push(piece);
    length += Math.max(piece.source.length, piece.output.length);
  };
  const cut = () => {
    rows.push([]);
    length = 0;
  };
  for (const piece of pieces) {
    if (piece.kind) {
      if (length > 2 * LONG_ROW) cut(); // A text without gaps.
      add(piece);
      continue;
    }
    let from = 0;
    for (const gap of piece.source.matchAll(GAP)) {
      const to = gap.index + gap[0].length;
      if (!endsRow(gap, length + to - from)) continue;
      add(plainPiece(piece.source.slice(from, to), piece.start + from));
      cut();
      from = to;
    }
    if (from < piece.source.length) add(plainPiece(piece.source.slice(from), piece.start + from));
  }
  return rows.filter((row) => row.length);
}

function endsRow({ 0: gap, index, input }, length) {
  const lineBreaks = gap.split("\n").length - 1;
  if (length > LONG_ROW || lineBreaks > 1) return true;
  if (/\p{Ll}/u.test(input.charAt(index + gap.length))) return false;
  return (
    lineBreaks > 0 ||
    (length > SHORT_ROW && SENTENCE_END.test(input.slice(Math.max(0, index - 8), index)))
  );
}
