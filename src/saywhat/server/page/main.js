// Chooses the job, and keeps its result in step with the text.

import * as corrections from "./corrections.js";
import { $, onSubmit, tell } from "./dom.js";
import * as editor from "./editor.js";
import * as puns from "./puns.js";
import * as readings from "./readings.js";
import { Refusal, settings } from "./service.js";
import { thisTab } from "./storage.js";
import { nameOf } from "./wording.js";

const RETRY_MS = 1500;
// By route. `pauseMs` is how long typing must rest before the service is asked.
const JOBS = {
  normalize: {
    view: readings,
    pauseMs: 120,
    prompt: "Written text",
    columns: ["Written", "Spoken"],
    next: "Next unsure",
  },
  denormalize: {
    view: readings,
    pauseMs: 120,
    prompt: "Spoken words",
    columns: ["Spoken", "Written"],
    next: "Next unsure",
  },
  pun: {
    view: puns,
    pauseMs: 400,
    prompt: "A sentence or a document",
    columns: ["Text", "Puns"],
    next: "Next pun",
  },
};
const ROUTES = Object.keys(JOBS);

let route, timer;
let latest = new AbortController();

function abandon() {
  clearTimeout(timer);
  latest.abort();
  latest = new AbortController();
  $("result").ariaBusy = "true";
  return latest.signal;
}

// Whether the result now shown is the one that this call asked for.
async function update() {
  const signal = abandon();
  const text = editor.text();
  let problem = null;
  try {
    const request = { route, text, locale: $("locale").value };
    if (text.trim()) await JOBS[route].view.run(request, signal, () => showProblem(null));
    else clear();
  } catch (error) {
    problem = error;
  }
  if (signal.aborted) return false;
  $("result").ariaBusy = "false";
  showProblem(problem);
  return !problem;
}

function clear() {
  readings.clear();
  tell("");
}

function showProblem(problem) {
  const cause = problem?.message ?? "";
  $("problem").hidden = !problem;
  if ($("cause").textContent !== cause) $("cause").textContent = cause; // Else each retry is announced.
  if (!problem) return;
  clear();
  $("token").hidden = !problem.needsToken;
  if (problem.willPass) timer = setTimeout(update, RETRY_MS);
  if (!(problem instanceof Refusal)) reportError(problem);
}

function chooseJob(chosen) {
  route = document.body.dataset.job = chosen;
  thisTab.set("job", route);
  for (const one of ROUTES)
    Object.assign($(one), {
      ariaSelected: String(one === route),
      tabIndex: one === route ? 0 : -1,
    });
  const { view, prompt, columns, next } = JOBS[route];
  $("job").setAttribute("aria-labelledby", route);
  $("prompt").textContent = prompt;
  columns.forEach((title, place) => ($("columns").children[place].textContent = title));
  Object.assign($("next"), { textContent: next, onclick: view.next });
  const option = (locale) =>
    new Option(nameOf(locale), locale, false, locale === thisTab.get("locale"));
  $("locale").replaceChildren(...settings.locales[route].map(option));
  start();
}

function start() {
  const locale = ($("rows").lang = $("locale").value);
  editor.offer(route, locale);
  corrections.use(route, locale);
  clear();
  showProblem(null);
  update();
}

ROUTES.forEach((one, place) => {
  $(one).onclick = () => chooseJob(one);
  $(one).onkeydown = ({ key, altKey }) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (!step || altKey) return;
    chooseJob(ROUTES.at((place + step) % ROUTES.length));
    $(route).focus();
  };
});
$("locale").onchange = () => {
  thisTab.set("locale", $("locale").value);
  start();
};
onSubmit($("retry"), () => {
  if (!$("token").hidden) thisTab.set("token", $("token").value);
  update();
});
editor.connect({
  onReplace: update,
  onType() {
    abandon();
    timer = setTimeout(update, JOBS[route].pauseMs);
  },
});
readings.connect({ update });
chooseJob(thisTab.get("job") ?? ROUTES[0]);
