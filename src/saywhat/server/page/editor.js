// The text box and its examples. No example ever costs the user a text of their own.

import { $, element } from "./dom.js";
import { EXAMPLES } from "./examples.js";
import { thisTab } from "./storage.js";
import { languageOf } from "./wording.js";

const ALL = new Set(Object.values(EXAMPLES).flatMap(Object.values).flatMap(Object.values));
const putAside = thisTab.get("put-aside") ?? [];
let replaced;

export const text = () => $("text").value;

export function connect({ onType, onReplace }) {
  replaced = onReplace;
  $("text").value ||= thisTab.get("text") ?? "";
  $("text").oninput = onType;
  $("restore").hidden = !putAside.length;
  $("restore").onclick = () => {
    const restored = putAside.pop();
    if (isOwn()) putAside.unshift(text());
    replace(restored);
    $("text").focus();
  };
  // A phone may close a hidden tab without another event.
  document.addEventListener("visibilitychange", save);
  addEventListener("pagehide", save);
}

export function offer(route, locale) {
  const examples = Object.entries(EXAMPLES[route][languageOf(locale)] ?? {});
  $("examples").replaceChildren(
    ...examples.map(([name, example]) => {
      const onclick = () => {
        if (isOwn()) putAside.push(text());
        replace(example);
      };
      return element("button", { onclick }, name);
    }),
  );
  $("text").lang = locale;
  // An example for another job or language would only be misread.
  if (ALL.has(text()) && !examples.some(([, example]) => example === text()))
    $("text").value = examples[0]?.[1] ?? "";
}

function isOwn() {
  return text().trim() && !ALL.has(text());
}

function replace(other) {
  $("text").value = other;
  $("restore").hidden = !putAside.length;
  replaced();
}

function save() {
  thisTab.set("text", text());
  thisTab.set("put-aside", putAside);
}
