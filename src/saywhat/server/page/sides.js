// A rewriting as two sides in level rows, and choosing a piece of it by pointer or keyboard.
// All the marks are one stop for Tab, since a text may have thousands.

import { $, element, fill } from "./dom.js";
import { WORD } from "./phrases.js";
import { plainPiece, rowsOf } from "./pieces.js";

let marks = []; // Each has a `piece`, and its `nodes` on the two sides.
let current = null; // The mark that Tab stops at.
let reached = -1; // Where in the text the last choice was.
let meaning = new WeakMap(); // From a node to its mark, or from a text node to its plain piece.
let handlers;

export function connect({ onChoose, onEnter }) {
  handlers = { onChoose, onEnter };
  $("rows").addEventListener("click", onClick);
  $("rows").addEventListener("keydown", onKey);
  $("rows").addEventListener("focusin", ({ target }) => {
    if (meaning.has(target) && target.matches(":focus-visible")) choose(meaning.get(target));
  });
  for (const [type, isOver] of [
    ["pointerover", true],
    ["pointerout", false],
  ]) {
    $("rows").addEventListener(type, ({ target }) => {
      for (const node of meaning.get(target)?.nodes ?? []) node.classList.toggle("linked", isOver);
    });
  }
}

export function show(pieces) {
  unchoose();
  marks = [];
  meaning = new WeakMap();
  fill($("rows"), rowsOf(pieces).map(row));
  current = null;
  reached = -1;
  if (marks.length) makeCurrent(marks[0]);
}

// What is said in each row, from the chosen one on.
export function lines() {
  const rows = [...$("rows").children];
  const first = Math.max(0, rows.indexOf($("rows").querySelector(".chosen")?.closest(".row")));
  return rows.slice(first).map((node) => ({ node, text: node.lastChild.textContent }));
}

// To where a piece was before the rows were made anew. It may have lost its mark.
export function returnTo({ start, end }) {
  const mark = marks.find(({ piece }) => piece.start < end && start < piece.end);
  if (mark) return visit(mark);
  if (marks.length) makeCurrent(marks.findLast(({ piece }) => piece.start < start) ?? marks[0]);
  reached = start;
  focus();
}

export function chooseNextUnsure() {
  const unsure = marks.filter(({ piece }) => piece.state === "unsure");
  const mark = unsure.find(({ piece }) => piece.start > reached) ?? unsure[0];
  if (mark) visit(mark);
}

export function unchoose() {
  for (const node of current?.nodes ?? []) node.classList.remove("chosen");
  CSS.highlights?.clear();
}

export function focus() {
  (current?.nodes[0] ?? $("corrections")).focus({ preventScroll: true });
}

function row(pieces) {
  const sides = [element("p", { className: "source" }), element("p", { className: "output" })];
  for (const piece of pieces) {
    const pair = piece.kind ? markedNodes(piece) : sides.map(() => [plainNode(piece)]);
    sides.forEach((side, place) => side.append(...pair[place]));
  }
  return element(
    "div",
    { className: pieces.some((one) => one.kind) ? "row" : "row same" },
    ...sides,
  );
}

function plainNode(piece) {
  const node = new Text(piece.source);
  meaning.set(node, piece);
  return node;
}

function markedNodes(piece) {
  const output = piece.output.trim();
  const className = output ? piece.state : `${piece.state} silent`;
  const title = `${piece.source.trim()} → ${output || "nothing"} (${piece.kind.toLowerCase()})`;
  const ariaLabel = `${title}, ${piece.state}`;
  const source = element(
    "mark",
    { className, title, ariaLabel, role: "button", tabIndex: -1 },
    piece.source,
  );
  const mark = { piece, index: marks.length, nodes: [source] };
  if (output) mark.nodes.push(element("mark", { className, title }, output));
  for (const node of mark.nodes) meaning.set(node, mark);
  marks.push(mark);
  const start = piece.output.indexOf(output);
  const padded = [
    piece.output.slice(0, start),
    mark.nodes[1],
    piece.output.slice(start + output.length),
  ];
  return [[source], padded.filter(Boolean)];
}

function makeCurrent(mark) {
  if (current) current.nodes[0].tabIndex = -1;
  current = mark;
  mark.nodes[0].tabIndex = 0;
}

function choose(mark) {
  unchoose();
  makeCurrent(mark);
  reached = mark.piece.start;
  for (const node of mark.nodes) node.classList.add("chosen");
  handlers.onChoose(mark.piece);
}

function visit(mark, shown = mark.nodes[0]) {
  choose(mark);
  focus();
  shown.scrollIntoView({ block: "nearest" });
}

function onClick({ target, clientX, clientY }) {
  if (meaning.has(target)) visit(meaning.get(target), target);
  else if (getSelection().isCollapsed) chooseWord(clientX, clientY);
}

// A name is left as written, and so has no mark, but it is what most often needs a reading.
function chooseWord(x, y) {
  const { offsetNode: node, offset } = document.caretPositionFromPoint?.(x, y) ?? {};
  if (!(node instanceof Text && meaning.has(node))) return;
  const words = Array.from(node.data.matchAll(new RegExp(WORD, "gu")));
  const word = words.find((one) => one.index <= offset && offset <= one.index + one[0].length);
  if (!word) return;
  const range = new Range();
  range.setStart(node, word.index);
  range.setEnd(node, word.index + word[0].length);
  const { left, right } = range.getBoundingClientRect();
  if (x < left || x > right) return;
  unchoose();
  CSS.highlights?.set("chosen", new Highlight(range));
  reached = meaning.get(node).start + word.index;
  handlers.onChoose(plainPiece(word[0], reached));
  node.parentElement.scrollIntoView({ block: "nearest" });
}

function onKey(event) {
  const mark = meaning.get(event.target);
  if (!mark || event.altKey || event.ctrlKey || event.metaKey) return;
  const [back, on] = [mark.index - 1, mark.index + 1];
  const place = {
    ArrowLeft: back,
    ArrowUp: back,
    ArrowRight: on,
    ArrowDown: on,
    Home: 0,
    End: marks.length - 1,
  }[event.key];
  if (place !== undefined) {
    visit(marks[place] ?? mark);
  } else if (event.key === "Enter" || event.key === " ") {
    choose(mark);
    handlers.onEnter();
  } else if (event.key.toLowerCase() === "n") {
    chooseNextUnsure();
  } else {
    return;
  }
  event.preventDefault();
}
