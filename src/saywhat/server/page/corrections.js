// The user's corrections. They are a lexicon and nothing more, so the command reads as the page does.
// Each direction and language has its own.

import { $, element, fill, onSubmit, tell } from "./dom.js";
import { placesOf, tidy } from "./phrases.js";
import { settings } from "./service.js";
import { thisBrowser } from "./storage.js";
import { languageOf } from "./wording.js";

let name, changed;

export function connect({ onChange }) {
  changed = onChange;
  $("add-source").maxLength = settings.longestEntry;
  onSubmit($("add"), () => {
    set(tidy($("add-source").value), tidy($("add-output").value));
    $("add").reset();
    $("add-source").focus();
    changed();
  });
  $("download").onclick = download;
  $("open").onclick = () => $("file").click();
  $("file").onchange = open;
  $("to-corrections").onclick = () => $("corrections").focus();
  addEventListener("storage", () => {
    list(); // Another tab has made one.
    changed();
  });
}

export function use(route, locale) {
  name = `${route}-${languageOf(locale)}.json`;
  const flags = [
    `--locale ${locale}`,
    `--lexicon ${name}`,
    ...(route === "normalize" ? ["--document"] : []),
  ];
  $("command").replaceChildren(
    `saywhat ${route}`,
    ...flags.flatMap((flag) => [" ", element("span", {}, flag)]),
  );
  $("entries").lang = locale;
  list();
}

export function lexicon() {
  return thisBrowser.get(name) ?? {};
}

export function set(source, output) {
  save({ ...lexicon(), [source]: output });
}

export function remove(source) {
  const { [source]: _, ...rest } = lexicon();
  save(rest);
}

// The source of the entry that made a piece. The piece may lack the entry's last period.
export function entryOf({ text, ignoresCase }, piece) {
  const stretch = text.slice(piece.start, piece.end + 1).trimStart();
  const matching = Object.keys(lexicon()).filter(
    (source) => placesOf(tidy(source), stretch, ignoresCase)[0]?.start === 0,
  );
  const exact = (source) => Number(stretch.startsWith(source));
  return matching.sort((one, other) => other.length - one.length || exact(other) - exact(one))[0];
}

function save(entries) {
  thisBrowser.set(name, entries);
  list();
}

function list() {
  const entries = Object.entries(lexicon());
  fill($("entries"), entries.map(item));
  $("export").hidden = $("to-corrections").hidden = !entries.length;
}

function item([source, output]) {
  const onclick = () => {
    remove(source);
    $("corrections").focus({ preventScroll: true });
    changed();
  };
  const words = element(
    "span",
    {},
    element("b", {}, source),
    " → ",
    output || element("i", { lang: "en" }, "nothing"),
  );
  return element(
    "li",
    {},
    words,
    element("button", { className: "cross", ariaLabel: `Remove ${source}`, onclick }, "×"),
  );
}

// JSON, since a table cannot hold an empty reading, and a spreadsheet would run one that starts with `=`.
function download() {
  const file = new Blob([`${JSON.stringify(lexicon(), null, 2)}\n`], { type: "application/json" });
  const link = element("a", { href: URL.createObjectURL(file), download: name });
  link.click();
  URL.revokeObjectURL(link.href);
}

async function open() {
  const [file] = $("file").files;
  const entries = await file
    .text()
    .then(JSON.parse)
    .catch(() => null);
  $("file").value = "";
  if (!isLexicon(entries) || file.size > settings.largestBody / 2) {
    tell(
      `${file.name} was not opened: it must be one JSON object of short phrases and their readings, under half a megabyte.`,
    );
    return;
  }
  save({ ...entries, ...lexicon() });
  changed();
}

function isLexicon(value) {
  const isEntry = ([source, output]) =>
    source.trim() && [...source].length <= settings.longestEntry && typeof output === "string";
  return (
    typeof value === "object" &&
    value &&
    !Array.isArray(value) &&
    Object.entries(value).every(isEntry)
  );
}
