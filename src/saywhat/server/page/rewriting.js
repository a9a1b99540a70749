// Asking for a text to be rewritten, in either direction.

import { inUnits, piecesOf } from "./pieces.js";
import { ask, settings } from "./service.js";

export async function rewrite(route, text, locale, lexicon, signal) {
  const request = { text, locale, lexicon };
  const answer = await ask(route, request, signal);
  const doubts = route === "normalize" ? (await ask("page/doubts", request, signal)).spans : [];
  const side = route === "normalize" ? "spoken" : "written";
  const marked = inUnits(text, merged(answer.spans, doubts)).map((span) => ({
    ...span,
    output: span[side],
    state: stateOf(span),
    // In both directions, an alternative has its new text in `spoken`.
    alternatives: span.alternatives.map(({ spoken, ...rest }) => ({ ...rest, output: spoken })),
  }));
  return {
    text,
    locale,
    output: answer[side],
    pieces: piecesOf(text, marked),
    ignoresCase: side === "written",
  };
}

// In order, and without the doubts that a span has settled.
function merged(spans, doubts) {
  let next = 0;
  const left = doubts.filter(({ start, end }) => {
    while (spans[next]?.end <= start) next++;
    return !(spans[next]?.start < end);
  });
  return [...spans, ...left].sort((one, other) => one.start - other.start);
}

function stateOf({ kind, confidence, alternatives }) {
  if (kind === "LEXICON") return "corrected";
  return alternatives.length && confidence < settings.sure ? "unsure" : "sure";
}
