// The user's text only ever reaches the page as text nodes, never as HTML.

const $ = (id) => document.getElementById(id);
const tabs = [$("speech-tab"), $("puns-tab")];
const hues = new Map();
let pending = new AbortController();
let timer;

function element(tag, text) {
  return Object.assign(document.createElement(tag), { textContent: text });
}

function coloured(text, kind) {
  // Steps of the golden angle keep the hues of any few kinds far apart.
  if (!hues.has(kind)) hues.set(kind, 250 + 137.5 * hues.size);
  const mark = element("mark", text);
  mark.style.setProperty("--hue", hues.get(kind));
  return mark;
}

// The text as nodes, with `render(span)` in place of each span. Offsets count code points.
function splice(text, spans, render) {
  const characters = Array.from(text);
  const nodes = document.createDocumentFragment();
  let position = 0;
  for (const span of spans) {
    nodes.append(characters.slice(position, span.start).join(""), render(span));
    position = span.end;
  }
  nodes.append(characters.slice(position).join(""));
  return nodes;
}

function linkedPair(span) {
  const pair = [coloured(span.written, span.kind), coloured(span.spoken, span.kind)];
  const link = (on) => () => {
    for (const mark of pair) mark.classList.toggle("linked", on);
    $("status").textContent = on ? pair[0].title : "";
  };
  for (const mark of pair) {
    mark.title = `${span.written} → ${span.spoken.trim() || "(silent)"} (${span.kind.toLowerCase()})`;
    mark.onmouseenter = mark.onfocus = link(true);
    mark.onmouseleave = mark.onblur = link(false);
  }
  pair[0].tabIndex = 0;
  return pair;
}

function showSpeech({ text, spans }) {
  const pairs = new Map(spans.map((span) => [span, linkedPair(span)]));
  $("written").replaceChildren(splice(text, spans, (span) => pairs.get(span)[0]));
  $("spoken").replaceChildren(splice(text, spans, (span) => (span.spoken ? pairs.get(span)[1] : "")));
  $("kinds").replaceChildren();
  for (const kind of new Set(spans.map((span) => span.kind))) {
    $("kinds").appendChild(element("li", "")).append(coloured(kind.toLowerCase(), kind));
  }
}

function showPun({ text, word, is_pun, probability, scores, senses, target }) {
  const percent = (share) => `${Math.round(100 * share)}%`;
  $("shaded").replaceChildren(splice(text, scores ?? [], (one) => {
    const mark = Object.assign(element("mark", one.word), { title: percent(one.score) });
    mark.style.setProperty("--score", one.score * (probability ?? 1));
    return mark;
  }));
  const found = word && is_pun !== false;
  const verdict = found ? `A pun on “${word}”${target ? `, which sounds like “${target}”` : ""}.` : "No pun.";
  const chance = probability == null ? "" : ` The chance of one is ${percent(probability)}.`;
  $("verdict").textContent = word ? verdict + chance : "";
  $("senses").replaceChildren(...(found ? senses : []).map((one) => element("li", `${one.lemma}: ${one.gloss}`)));
}

async function ask(route, body, signal) {
  const headers = { "Content-Type": "application/json" };
  if ($("token").value) headers.Authorization = `Bearer ${$("token").value}`;
  const response = await fetch(route, { method: "POST", headers, body: JSON.stringify(body), signal });
  const answer = await response.json();
  if (response.status === 401) $("sign-in").hidden = false;
  if (!response.ok) throw Object.assign(new Error(answer.detail), { status: response.status });
  return answer;
}

async function askPun(text, signal) {
  $("status").textContent = "Looking for a pun. The first look loads the model.";
  if (!text.trim()) return { text };
  // The word can be shown even where WordNet, which explains it, is not installed.
  showPun(await ask("v1/pun", { text }, signal));
  return ask("v1/pun", { text, explain: true }, signal);
}

async function update() {
  pending.abort();
  const { signal } = (pending = new AbortController());
  const text = $("text").value;
  try {
    if ($("puns").hidden) showSpeech(await ask("v1/normalize", { text, locale: $("locale").value }, signal));
    else showPun(await askPun(text, signal));
    $("status").textContent = "";
  } catch (error) {
    if (!signal.aborted) $("status").textContent = error.message;
  }
}

function select(chosen) {
  for (const tab of tabs) {
    tab.setAttribute("aria-selected", tab === chosen);
    $(tab.getAttribute("aria-controls")).hidden = tab !== chosen;
  }
  chosen.focus();
  update();
}

function speak() {
  speechSynthesis.cancel();
  const utterance = new SpeechSynthesisUtterance($("spoken").textContent);
  utterance.lang = $("locale").value;
  utterance.onerror = ({ error }) => {
    if (!["canceled", "interrupted"].includes(error)) $("status").textContent = `This browser could not speak: ${error}.`;
  };
  speechSynthesis.speak(utterance);
}

$("text").oninput = () => {
  clearTimeout(timer);
  timer = setTimeout(update, $("puns").hidden ? 80 : 600);
};
$("locale").onchange = $("token").onchange = update;
$("speak").onclick = speak;
$("speak").disabled = !("speechSynthesis" in window);
tabs.forEach((tab, place) => {
  tab.onclick = () => select(tab);
  tab.onkeydown = ({ key }) => { if (["ArrowLeft", "ArrowRight"].includes(key)) select(tabs[1 - place]); };
});
for (const example of document.querySelectorAll("[data-text]")) {
  example.onclick = () => {
    $("text").value = example.dataset.text;
    update();
  };
}
