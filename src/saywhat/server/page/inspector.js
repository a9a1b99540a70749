// The chosen piece: its kind, its readings, and a way to give another.

import { $, element, onSubmit } from "./dom.js";
import { tidy } from "./phrases.js";
import { scopesOf } from "./scopes.js";
import { counted, percent } from "./wording.js";

let piece, scope, handlers;

export function connect({ onCorrect, onUndo, onClose }) {
  handlers = { onCorrect };
  onSubmit($("own"), () => correct($("own-reading").value));
  $("undo").onclick = () => onUndo(piece, scope.source);
  $("close").onclick = onClose;
}

// `entry` is the source of the correction that made this piece, if one did.
export function open(rewriting, chosen, entry) {
  piece = chosen;
  const scopes = entry ? [{ source: entry, output: tidy }] : scopesOf(rewriting, piece);
  scope = scopes[0]?.isUniform ? scopes[0] : scopes.at(-1);
  $("source").textContent = piece.source.trim();
  $("kind").textContent = description();
  $("readings").replaceChildren(...[piece, ...(piece.alternatives ?? [])].map(reading));
  $("scopes").replaceChildren(...(scopes[0]?.places > 1 ? scopes.map(choice) : []));
  $("own-reading").value = entry ? piece.output.trim() : "";
  $("own").hidden = !scope;
  $("unreachable").hidden = Boolean(scope);
  $("undo").hidden = !entry;
  $("source").lang = $("readings").lang = $("own-reading").lang = rewriting.locale;
  $("inspector").hidden = false;
}

export function close() {
  $("inspector").hidden = true;
}

export function focus() {
  (scope ? $("readings").firstChild : $("close")).focus();
}

function description() {
  if (piece.state === "corrected") return "your correction";
  const kind = piece.source === piece.output ? "left as it is" : piece.kind.toLowerCase();
  return piece.state === "unsure" ? `${kind}, unsure` : kind;
}

function reading({ output, confidence }, place) {
  const words = output.trim()
    ? element("span", {}, output.trim())
    : element("i", { lang: "en" }, "nothing");
  const share = piece.alternatives?.length ? [element("small", {}, percent(confidence))] : [];
  const properties = {
    ariaCurrent: String(place === 0),
    disabled: !scope,
    onclick: () => correct(output),
  };
  return element("button", properties, words, ...share);
}

function choice(one, place) {
  const count = counted(one.places, "place");
  const label = place
    ? `Only in “${one.source}”${one.places > 1 ? ` (${count})` : ""}`
    : `Everywhere (${count})`;
  const radio = element("input", {
    type: "radio",
    name: "scope",
    checked: one === scope,
    onchange: () => (scope = one),
  });
  return element("label", {}, radio, label);
}

function correct(output) {
  handlers.onCorrect(piece, scope.source, scope.output(output));
}
