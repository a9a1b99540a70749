// The job of preparing a text, in either direction: its result, the chosen piece and the corrections.

import { copy } from "./clipboard.js";
import * as corrections from "./corrections.js";
import { $, tell } from "./dom.js";
import * as inspector from "./inspector.js";
import { placesOf } from "./phrases.js";
import { rewrite } from "./rewriting.js";
import * as sides from "./sides.js";
import * as voice from "./voice.js";
import { counted } from "./wording.js";

const overlap = (one, other) => one.start < other.end && other.start < one.end;

let shown = null;

export function connect({ update }) {
  const close = () => {
    if ($("inspector").contains(document.activeElement)) sides.focus();
    sides.unchoose();
    inspector.close();
  };
  corrections.connect({ onChange: update });
  sides.connect({
    onChoose: (piece) =>
      inspector.open(
        shown,
        piece,
        piece.state === "corrected" && corrections.entryOf(shown, piece),
      ),
    onEnter: inspector.focus,
  });
  inspector.connect({
    onClose: close,
    async onCorrect(piece, source, output) {
      const before = shown;
      corrections.set(source, output);
      if (!(await update())) return;
      sides.returnTo(piece);
      const warning = surprise(before, piece, source, output);
      if (warning) tell(warning);
    },
    async onUndo(piece, source) {
      corrections.remove(source);
      if (await update()) sides.returnTo(piece);
    },
  });
  $("work").addEventListener("keydown", ({ key }) => key === "Escape" && close());
  $("copy").onclick = () => copy(shown.output);
  $("speak").onclick = () => voice.toggle(sides.lines(), shown.locale);
}

export const next = sides.chooseNextUnsure;

export async function run({ route, text, locale }, signal) {
  shown = await rewrite(route, text, locale, corrections.lexicon(), signal);
  voice.stop();
  inspector.close();
  sides.show(shown.pieces);
  tell(summary(shown.pieces));
  $("speak").disabled = $("copy").disabled = false;
  $("next").disabled = !shown.pieces.some(({ state }) => state === "unsure");
}

export function clear() {
  shown = null;
  voice.stop();
  inspector.close();
  sides.show([]);
  $("speak").disabled = $("copy").disabled = $("next").disabled = true;
}

function summary(pieces) {
  const changes = pieces.filter(({ source, output }) => source !== output).length;
  const states = ["unsure", "corrected"].flatMap((state) => {
    const count = pieces.filter((piece) => piece.state === state).length;
    return count ? `${count.toLocaleString("en")} ${state}` : [];
  });
  return [changes ? counted(changes, "change") : "No changes", ...states].join(", ");
}

// Markup may hide a place from a lexicon, and a token is read by the words beside it.
function surprise(before, piece, source, output) {
  const isCorrected = shown.pieces.some((one) => one.state === "corrected" && overlap(one, piece));
  if (source !== output && !isCorrected) {
    return `“${source}” is saved, but a lexicon does not reach this place.`;
  }
  const now = new Map(shown.pieces.map((one) => [one.start, one.output.trim().toLowerCase()]));
  const places = placesOf(source, shown.text, shown.ignoresCase);
  const differs = (one) =>
    one.source !== one.output && now.get(one.start) !== one.output.trim().toLowerCase();
  const other = before.pieces.filter(differs).find((one) => !places.some((at) => overlap(at, one)));
  return other && `Corrected, but “${other.source.trim()}” is now read differently too.`;
}
