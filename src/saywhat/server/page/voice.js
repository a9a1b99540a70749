// Speaking, a row at a time: browsers cut a long utterance short.

import { $, tell } from "./dom.js";
import { languageOf, nameOf } from "./wording.js";

let speaking = null;

window.speechSynthesis?.getVoices(); // The first call sets the browser loading them.
addEventListener("pagehide", stop);

export function toggle(lines, locale) {
  if (speaking) return stop();
  const voice = voiceFor(locale);
  if (!voice)
    return tell(
      `This browser has no ${nameOf(languageOf(locale))} voice. Add one in your system's speech settings.`,
    );
  speak(lines.filter(({ text }) => text.trim()).values(), voice, locale);
}

export function stop() {
  if (!speaking) return;
  finish();
  speechSynthesis.cancel();
}

// The region's voice if there is one, and of those one that sends the text nowhere.
function voiceFor(locale) {
  const tagOf = (voice) => voice.lang.replaceAll("_", "-");
  const rank = (voice) => 4 * (tagOf(voice) === locale) + 2 * voice.localService + voice.default;
  const voices = window.speechSynthesis?.getVoices() ?? [];
  return voices
    .filter((voice) => tagOf(voice).split("-")[0] === languageOf(locale))
    .sort((one, other) => rank(other) - rank(one))[0];
}

function speak(lines, voice, lang) {
  const { value: line } = lines.next();
  if (!line) return;
  const utterance = Object.assign(new SpeechSynthesisUtterance(line.text), { voice, lang });
  utterance.onend = () => {
    finish();
    speak(lines, voice, lang);
  };
  utterance.onerror = ({ error }) => {
    finish();
    if (error !== "interrupted" && error !== "canceled")
      tell(`This browser could not speak (${error}).`);
  };
  speaking = { utterance, node: line.node };
  line.node.classList.add("speaking");
  $("speak").textContent = "Stop";
  speechSynthesis.speak(utterance);
}

function finish() {
  speaking.utterance.onend = speaking.utterance.onerror = null;
  speaking.node.classList.remove("speaking");
  speaking = null;
  $("speak").textContent = "Speak";
}
