// Seeded questions with their passages, the texts that they quote, and LangChain's rows for the chunks of those.
import { seeded } from '../test/support/corpora.js';
import { dumps } from './corpora.js';

const VOCABULARY = 100_000;
const COMMONEST = 'the of and in to a was is for what on as by with how'.split(' ');
const [SENTENCE, CHUNK, OVERLAP] = [20, 8, 2];

/** Words follow Zipf's law, as in real text: a few are in every chunk, and most are rare. */
function wordMaker(random) {
  const letter = () => 'etaoinshrdlucmfw'[Math.floor(random() * 16)];
  const rare = Array.from({ length: VOCABULARY }, () => Array.from({ length: 3 + random() * 6 }, letter).join(''));
  const words = [...COMMONEST, ...rare];
  return () => words[Math.floor(words.length ** random()) - 1];
}

/** A question has five words of its passage, and five others. `passages` is `quotes` or `offsets`. */
export function questions(seed, { bytes, texts, count, passages, hasEmoji = false }) {
  const random = seeded(seed);
  const word = wordMaker(random);
  const pick = (list) => list[Math.floor(random() * list.length)];
  const files = {};
  const [gold, rows] = [[], []];
  for (let text = 0; text < texts; text++) {
    const source = `text-${text}`;
    const sentences = hasEmoji ? [{ start: 0, content: '🌞' }] : [];
    for (let start = hasEmoji ? 2 : 0; start < bytes / texts; start += sentences.at(-1).content.length + 1)
      sentences.push({ start, content: `${Array.from({ length: SENTENCE }, word).join(' ')}.` });
    const joined = (some) => some.map(({ content }) => content).join(' ');
    files[`texts/${source}.txt`] = joined(sentences);
    for (let at = 0; at + OVERLAP < sentences.length; at += CHUNK - OVERLAP)
      rows.push({
        id: null,
        metadata: { source },
        page_content: joined(sentences.slice(at, at + CHUNK)),
        type: 'Document',
      });
    const answers = sentences.slice(1);
    for (let asked = 0; asked < count / texts; asked++) {
      const { start, content } = pick(answers);
      const words = Array.from({ length: 10 }, (_, at) => (at % 2 ? word() : pick(content.split(' '))));
      const passage = passages === 'quotes' ? content : { start_index: start, end_index: start + content.length };
      gold.push({ question: `${words.join(' ')}?`, source, passages: [passage] });
    }
  }
  const lines = (records) => records.map((record) => `${dumps(record)}\n`).join('');
  return { ...files, 'gold.jsonl': lines(gold), 'predicted.jsonl': lines(rows) };
}
