// Finding the puns of a whole document, a few paragraphs at a time.
//
// The service cannot drop a search that it has begun. So requests are small, only one is out at
// a time, and answers are kept: an edit costs one paragraph, and old text never queues up.

import { inUnits, plainPiece, rowsOf } from "./pieces.js";
import { ask, checkSize, Refusal } from "./service.js";

const AT_ONCE = 1500;
const BREAK = "\n\n"; // No pun reaches across it.

const known = new Map(); // From a passage's text to its `puns`, and whether they are `explained`.
let turn = Promise.resolve();

// Yields all the puns so far after each answer. Words come first, since meanings are slower to find.
export async function* search(text, signal) {
  checkSize(text);
  const passages = passagesOf(text);
  const sources = new Set(passages.map(({ source }) => source));
  for (const source of known.keys()) if (!sources.has(source)) known.delete(source);
  const unread = () => [...sources].filter((source) => !known.has(source));
  const unexplained = () => [...sources].filter((source) => known.get(source)?.explained === false);
  const progress = () => ({ puns: punsOf(passages), share: 1 - unread().length / sources.size });

  await turn;
  while (unread().length) {
    await take(unread(), false, signal);
    yield progress();
  }
  try {
    while (unexplained().length) {
      await take(unexplained(), true, signal);
      yield progress();
    }
  } catch (error) {
    // The words stand even where WordNet, which explains them, is not installed.
    if (!(error instanceof Refusal && error.isLack)) throw error;
    return yield { ...progress(), isDone: true, lack: error.message };
  }
  signal.throwIfAborted();
  yield { ...progress(), isDone: true };
}

async function take(waiting, explain, signal) {
  signal.throwIfAborted();
  const asked = learn(waiting, explain);
  turn = asked.catch(() => {});
  await asked.finally(() => signal.throwIfAborted());
}

async function learn(waiting, explain) {
  let size = 0;
  const batch = waiting.filter(
    (source, place) => (size += source.length) <= AT_ONCE || place === 0,
  );
  const text = batch.join(BREAK);
  const found = inUnits(text, (await ask("pun", { text, document: true, explain })).puns);
  let start = 0;
  for (const source of batch) {
    const puns = found
      .map((pun) => moved(pun, -start))
      .filter((pun) => pun.start >= 0 && pun.end <= source.length);
    known.set(source, { puns, explained: explain || !puns.length });
    start += source.length + BREAK.length;
  }
}

function punsOf(passages) {
  const all = passages.flatMap(
    ({ source, start }) => known.get(source)?.puns.map((pun) => moved(pun, start)) ?? [],
  );
  all.sort((one, other) => one.start - other.start || other.probability - one.probability);
  return all.filter((pun, place) => place === 0 || pun.start >= all[place - 1].end);
}

const moved = (pun, distance) => ({ ...pun, start: pun.start + distance, end: pun.end + distance });

function passagesOf(text) {
  const passages = [];
  let start = 0;
  for (const part of text.split(/(\n[^\S\n]*\n)/)) {
    if (part.trim()) passages.push(...cut(plainPiece(part, start)));
    start += part.length;
  }
  return passages;
}

// The parts of a long paragraph overlap by a sentence, since many jokes take two.
function* cut(paragraph) {
  let sentences = [];
  const whole = () =>
    plainPiece(sentences.map(({ source }) => source).join(""), sentences[0].start);
  for (const [sentence] of rowsOf([paragraph])) {
    if (sentences.length > 1 && sentence.end - sentences[0].start > AT_ONCE) {
      yield whole();
      sentences = sentences.slice(-1);
    }
    sentences.push(sentence);
  }
  yield whole();
}
