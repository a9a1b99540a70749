// The job of finding puns: the document, with each pun's meanings beside its sentence.

import { $, element, fill, tell } from "./dom.js";
import { piecesOf, rowsOf } from "./pieces.js";
import { search } from "./pun-search.js";
import { counted, percent } from "./wording.js";

let visited = -1;

export async function run({ text }, signal, onAnswer) {
  let shown;
  if (!$("rows").firstChild) tell("Looking for puns. The first look loads the model.");
  for await (const progress of search(text, signal)) {
    const found = JSON.stringify(progress.puns);
    if (found !== shown) show(text, progress.puns);
    shown = found;
    tell(summary(progress));
    onAnswer();
  }
}

export function next() {
  const notes = $("rows").querySelectorAll(".pun");
  visited = (visited + 1) % notes.length;
  for (const one of notes) one.classList.toggle("chosen", one === notes[visited]);
  notes[visited].closest(".row").scrollIntoView({ block: "nearest" });
}

function summary({ puns, share, isDone, lack }) {
  const count = counted(puns.length, "pun");
  if (lack) return `${count}, without meanings. ${lack}`;
  if (isDone) return puns.length ? count : "No pun found.";
  return share < 1
    ? `${count} in the first ${percent(share)}…`
    : `${count}. Looking up the meanings…`;
}

function show(text, puns) {
  const marked = puns.map((pun) => ({ ...pun, kind: "PUN", output: pun.word }));
  fill($("rows"), rowsOf(piecesOf(text, marked)).map(row));
  $("next").disabled = !puns.length;
  visited = -1;
}

function row(pieces) {
  const words = pieces.map(({ kind, source }) => (kind ? element("mark", {}, source) : source));
  const notes = pieces.filter(({ kind }) => kind).map(note);
  return element(
    "div",
    { className: "row" },
    element("p", {}, ...words),
    element("div", {}, ...notes),
  );
}

function note({ word, target, probability, senses }) {
  const sound = target ? [" sounds like ", element("b", {}, target)] : [];
  const title = element("span", {}, element("b", {}, word), ...sound);
  const heading = element(
    "div",
    { className: "heading" },
    title,
    element("small", {}, `${percent(probability)} likely`),
  );
  const meanings = senses.map(({ lemma, gloss }) =>
    element("li", {}, element("i", {}, lemma.replaceAll("_", " ")), `: ${gloss}`),
  );
  return element("div", { className: "pun" }, heading, element("ol", {}, ...meanings));
}
