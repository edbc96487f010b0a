// Each format at 50 MB or 20,000 files, gold and predictions together.
import { gzipSync } from 'node:zlib';
import { convert } from '../dist/lib/library/metrics.js';
import { endsOf, predict, randomGold, seeded, sum } from '../test/support/corpora.js';

const BYTES_A_SIDE = 25e6;
const FILES_A_SIDE = 10_000;

const WORDS = 'the of river north was built in station county school and album released first season village'.split(
  ' ',
);
const word = (unit) => WORDS[(unit * 7) % WORDS.length];
const sentence = (unit) => `${Array.from({ length: 14 }, (_, at) => word(unit + at * at)).join(' ')}.`;
const character = (unit) => String.fromCodePoint(0x4e00 + ((unit * 131) % 3000));

const segmentsOf = (masses, unitOf) =>
  endsOf(masses).map((end, at) =>
    Array.from({ length: masses[at] }, (_, unit) => unitOf(end - masses[at] + unit, unit)),
  );
const sections = (masses, separator) =>
  segmentsOf(masses, sentence)
    .map((lines) => `${separator}\n${lines.join('\n')}\n`)
    .join('');
const conllu = (masses, misc) =>
  segmentsOf(masses, (unit, within) => `${within + 1}\t${word(unit)}\t_\tNOUN\t_\t_\t0\tdep\t_\t${misc(within)}\n`)
    .map((rows) => `${rows.join('')}\n`)
    .join('');

const record = (format) => ({
  split: 'jsonl',
  extension: 'jsonl',
  row: (id, masses) => `${JSON.stringify({ id, [format]: convert(masses, { to: format }), length: sum(masses) })}\n`,
});
const RECORD_FORMATS = 'positions gaps ends starts sets offsets last-units spans inclusive-spans tags'.split(' ');
const ud = (format) => ({ split: 'tabs', extension: 'conllu', format, row: (_, masses) => conllu(masses, () => '_') });

export const FORMATS = {
  ...Object.fromEntries(RECORD_FORMATS.map((format) => [format, record(format)])),
  chunks: {
    split: 'jsonl',
    extension: 'jsonl',
    row: (id, masses) =>
      `${JSON.stringify({ id, chunks: segmentsOf(masses, sentence).map((lines) => lines.join(' ')) })}\n`,
  },
  'unnamed flags': {
    split: 'jsonl',
    extension: 'jsonl',
    row: (id, masses) => `${JSON.stringify({ id, labels: convert(masses, { to: 'ends' }) })}\n`,
  },
  'gzipped masses': { ...record('masses'), extension: 'jsonl.gz', finish: gzipSync },
  'JSON array': {
    ...record('masses'),
    split: 'json',
    extension: 'json',
    finish: (text) => `[${text.trim().replaceAll('\n', ',\n')}]`,
  },
  "segeval's JSON": {
    split: 'json',
    extension: 'json',
    row: (id, masses) => `"${id}":{"coder":[${masses}]},\n`,
    finish: (text) => `{"segmentation_type":"linear","items":{${text.slice(0, -2)}}}`,
  },
  CSV: {
    split: 'commas',
    extension: 'csv',
    row: (id, masses) => `${id},"${masses}"\n`,
    finish: (text) => `id,masses\n${text}`,
  },
  "segeval's TSV": {
    split: 'tabs',
    extension: 'tsv',
    file: (masses) => `Coder\tMasses\ncoder\t${masses.join('\t')}\n`,
  },
  choi: { split: 'lines', extension: 'ref', file: (masses) => sections(masses, '==========') },
  wiki: { split: 'lines', extension: 'txt', file: (masses) => sections(masses, '========,2,Title.') },
  paragraphs: { split: 'lines', extension: 'txt', format: 'paragraphs', file: (masses) => sections(masses, '') },
  words: {
    split: 'spaces',
    extension: 'txt',
    format: 'words',
    row: (_, masses) =>
      `${segmentsOf(masses, character)
        .map((characters) => characters.join(''))
        .join(' ')}\n`,
  },
  disrpt: {
    split: 'tabs',
    extension: 'tok',
    row: (id, masses) => `# newdoc id = ${id}\n${conllu(masses, (within) => (within === 0 ? 'Seg=B-seg' : 'Seg=O'))}`,
  },
  'ud-tokens': ud('ud-tokens'),
  'ud-sentences': ud('ud-sentences'),
};

/** The files of both sides, and the path that names each. */
export function filesIn({ extension, row, file, finish = (text) => text }, seed) {
  const random = seeded(seed);
  const sides = { gold: [], predicted: [] };
  for (let count = 0, bytes = 0; file ? count < FILES_A_SIDE : bytes < BYTES_A_SIDE; count++) {
    const gold = randomGold(random);
    for (const [side, masses] of [
      ['gold', gold],
      ['predicted', predict(gold, random, 0.3)],
    ]) {
      sides[side].push(file ? [`${side}/doc-${count}.${extension}`, file(masses)] : row(`doc-${count}`, masses));
    }
    if (!file) bytes += Buffer.byteLength(sides.gold[count]);
  }
  if (file) return { files: Object.fromEntries([...sides.gold, ...sides.predicted]), paths: Object.keys(sides) };
  const files = Object.fromEntries(
    Object.entries(sides).map(([side, rows]) => [`${side}.${extension}`, finish(rows.join(''))]),
  );
  return { files, paths: Object.keys(files) };
}
