// Asking the service, and saying plainly why it did not answer.

import { thisTab } from "./storage.js";

export const settings = await (await fetch("page/settings.json")).json();

const AWAY = "The service does not answer. The result comes back by itself when it does.";
const CAUSES = {
  401: "This service asks for a token. Enter the one that it was started with.",
  502: AWAY,
  503: "The service is busy. The result comes back by itself when it has room.",
  504: AWAY,
};

export class Refusal extends Error {
  constructor(status, detail) {
    super(CAUSES[status] ?? detail ?? `The service failed, with status ${status}.`);
    this.needsToken = status === 401;
    this.isLack = status === 501;
    this.willPass = status >= 502 && status <= 504;
  }
}

// The service hangs up on a larger body, which to a browser looks like no service at all.
export function checkSize(text) {
  if (new Blob([text]).size > settings.largestBody) {
    const limit = settings.largestBody / 2 ** 20;
    throw new Refusal(
      413,
      `This text is too long: the service takes ${limit} MB at a time. Paste it in parts.`,
    );
  }
}

export async function ask(route, request, signal) {
  const body = JSON.stringify(request);
  checkSize(body);
  const options = { method: "POST", headers: headers(), body, signal };
  const response = await fetch(`v1/${route}`, options).catch(() => null);
  const answer = await response?.json().catch(() => null);
  signal?.throwIfAborted();
  if (response && !response.ok) throw new Refusal(response.status, plain(answer?.detail));
  if (!answer) throw new Refusal(502);
  return answer;
}

function headers() {
  const token = thisTab.get("token");
  // A header is bytes, each given as one character.
  const bytes = String.fromCharCode(...new TextEncoder().encode(token ?? ""));
  return { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${bytes}` }) };
}

// The service starts its line with a field of the request, which a person here never sees.
function plain(detail) {
  return detail
    ?.replace(/^(?:text|body|locale|lexicon): /, "")
    .replace(/^./, (first) => first.toUpperCase());
}
