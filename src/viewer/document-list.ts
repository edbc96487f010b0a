import { type ComponentChild, h } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Corpus } from '../analysis/sides.js';
import { lossOf, METRICS } from '../metrics/registry.js';
import { compareIds } from '../model/document.js';
import { SPACE_RUNS } from '../model/text.js';
import { visible } from '../report/blocks.js';
import { changeText, NO_VALUE, scoreText } from '../result/numbers.js';
import { orNull } from '../scoring/columns.js';
import { grouped, shortened } from '../support/wording.js';
import { type Address, go, link } from './address.js';
import { toneOfLoss } from './chart-frame.js';
import { button } from './controls.js';
import { type Scores, wordsOf } from './corpus.js';

const PAGE = 25;
const PREVIEW = 120;

interface ListColumn {
  title: string;
  cell: (row: number) => ComponentChild;
  /** In rising order, so the worst score comes first. Absent for the ids, which sort as text. */
  key?: (row: number) => number;
}

function columnsOf(corpus: Corpus, { id, now, before, loss }: Scores, address: Address): ListColumn[] {
  const name = (row: number): ComponentChild => {
    const document = corpus.documents[row].id;
    const words = wordsOf(corpus, row, 4 * PREVIEW).replace(SPACE_RUNS, ' ');
    return [
      link({ ...address, document }, visible(shortened(document))),
      corpus.runs.some((run) => run[row].invalid) && h('span', { class: 'badge' }, 'invalid'),
      words && h('div', { class: 'preview', dir: 'auto' }, visible(shortened(words, PREVIEW))),
    ];
  };
  const score = (title: string, values: Float64Array): ListColumn => ({
    title,
    cell: (row) => scoreText(orNull(values[row])),
    key: (row) => -lossOf(METRICS[id], 1, values[row]),
  });
  const change: ListColumn = {
    title: 'Change',
    cell: (row) =>
      Number.isNaN(loss[row])
        ? NO_VALUE
        : h('span', { class: toneOfLoss(loss[row]) }, changeText(now[row] - before[row])),
    key: (row) => -loss[row],
  };
  const scores =
    corpus.baseline.length > 0 ? [score('Baseline', before), score('New', now), change] : [score('Score', now)];
  return [{ title: 'Document', cell: name }, ...scores];
}

function sorted({ documents }: Corpus, rows: number[], { key }: ListColumn, sign: number): number[] {
  const byId = (a: number, b: number): number => compareIds(documents[a].id, documents[b].id);
  if (!key) return rows.toSorted((a, b) => sign * byId(a, b));
  // Documents without a value go last, whichever the direction.
  const keys = Float64Array.from(documents, (_, row) => (Number.isNaN(key(row)) ? Number.MAX_VALUE : sign * key(row)));
  return rows.toSorted((a, b) => keys[a] - keys[b] || byId(a, b));
}

interface DocumentListProps {
  corpus: Corpus;
  scores: Scores;
  rows: number[];
  address: Address;
}

/** The worst first. Only one page is in the DOM, so any number of documents responds at once. */
export function DocumentList({ corpus, scores, rows, address }: DocumentListProps): ComponentChild {
  const columns = columnsOf(corpus, scores, address);
  const sign = address.sort?.startsWith('-') ? -1 : 1;
  const by = columns.find(({ title }) => title === address.sort?.replace('-', '')) ?? columns[columns.length - 1];
  const order = useMemo(() => sorted(corpus, rows, by, sign), [rows, scores, by.title, sign]);
  const pages = Math.max(1, Math.ceil(order.length / PAGE));
  const page = Math.max(1, Math.min(pages, Math.floor(Number(address.page)) || 1));
  const start = (page - 1) * PAGE;
  const shown = order.slice(start, start + PAGE);
  // Where lower is better, the worst first is the highest first.
  const isRising = ({ key }: ListColumn): boolean =>
    sign > 0 !== (key !== undefined && METRICS[scores.id].better === 'lower');
  const titles = columns.map((column) =>
    h(
      'th',
      {
        class: column.key && 'number',
        scope: 'col',
        'aria-sort': column !== by ? 'none' : isRising(column) ? 'ascending' : 'descending',
      },
      button(
        column.title,
        () => go({ sort: (column === by && sign > 0 ? '-' : '') + column.title, page: undefined }),
        'plain',
      ),
    ),
  );
  const body = shown.map((row) =>
    h(
      'tr',
      { key: row },
      columns.map(({ cell, key }) => h('td', { class: key && 'number' }, cell(row))),
    ),
  );
  const position = `${grouped(start + 1)} to ${grouped(start + shown.length)} of ${grouped(order.length)}`;
  return [
    h(
      'p',
      { class: 'controls' },
      button('Previous', page > 1 && (() => go({ page: String(page - 1) }))),
      button('Next', page < pages && (() => go({ page: String(page + 1) }))),
      h('span', { role: 'status', id: 'position' }, shown.length > 0 ? position : 'No document matches'),
    ),
    h('table', { class: 'documents' }, h('thead', null, h('tr', null, titles)), h('tbody', null, body)),
  ];
}
