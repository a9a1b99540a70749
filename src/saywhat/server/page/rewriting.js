// Asking for a text to be rewritten, in either direction.

import { inUnits, piecesOf } from "./pieces.js";
import { ask, settings } from "./service.js";

export async function rewrite(route, text, locale, lexicon, signal) {
  const answer = await ask(route, { text, locale, lexicon }, signal);
  const side = route === "normalize" ? "spoken" : "written";
  const marked = inUnits(text, answer.spans).map((span) => ({
    ...span,
    output: span[side],
    state: stateOf(span),
    // In both directions, an alternative has its new text in `spoken`.
    alternatives: span.alternatives.map(({ spoken, ...rest }) => ({ ...rest, output: spoken })),
  }));
  return { text, locale, output: answer[side], pieces: piecesOf(text, marked), ignoresCase: side === "written" };
}

function stateOf({ kind, confidence, alternatives }) {
  if (kind === "LEXICON") return "corrected";
  return alternatives.length && confidence < settings.sure ? "unsure" : "sure";
}
