import { type ComponentChild, h } from 'preact';
import { firstWords } from '../analysis/clipping.js';
import { onOneLine, textBetween } from '../analysis/quotations.js';
import type { Corpus } from '../analysis/sides.js';
import { lossOf, METRICS } from '../metrics/registry.js';
import { compareIds } from '../model/document.js';
import { directionOf } from '../report/direction.js';
import { capitalized } from '../report/document-blocks.js';
import { visible } from '../report/outline-blocks.js';
import { deltaText, NO_VALUE, valueText } from '../result/numbers.js';
import { orNull } from '../scoring/columns.js';
import { grouped, shortened } from '../support/wording.js';
import { type Address, change, link } from './address.js';
import { directed } from './block-view.js';
import { toneOfLoss } from './chart-frame.js';
import { button } from './controls.js';
import type { PageScores } from './page-scores.js';
import { type DocumentSearch, hitView, labelText } from './search.js';

const PAGE = 25;
const PREVIEW = 120;
/** A hit stays near the start of its line, so that a phone shows it too. */
const BEFORE_A_HIT = 8;

interface ScoreColumn {
  title: string;
  cell: (row: number) => ComponentChild;
  /** The worst score has the lowest key. */
  key: (row: number) => number;
}

function scoreColumns({ baseline }: Corpus, { id, now, before, loss }: PageScores): ScoreColumn[] {
  const score = (title: string, values: Float64Array): ScoreColumn => ({
    title,
    cell: (row) => valueText(id, orNull(values[row])),
    key: (row) => -lossOf(METRICS[id], 1, values[row]),
  });
  if (baseline.length === 0) return [score('Score', now)];
  const cell = (row: number): ComponentChild =>
    Number.isNaN(loss[row])
      ? NO_VALUE
      : h('span', { class: toneOfLoss(loss[row]) }, deltaText(id, now[row] - before[row]));
  return [score('Baseline', before), score('New', now), { title: 'Change', cell, key: (row) => -loss[row] }];
}

/** `sort` is a column's title, after a minus sign for the reverse order. Any other title sorts by id. */
function orderOf(
  columns: ScoreColumn[],
  sort = columns[columns.length - 1].title,
): { by: ScoreColumn | undefined; sign: number } {
  return { by: columns.find(({ title }) => title === sort.replace('-', '')), sign: sort.startsWith('-') ? -1 : 1 };
}

/** The worst come first, unless the reader has chosen another order. */
export function sortedRows(corpus: Corpus, scores: PageScores, rows: number[], sort: string | undefined): number[] {
  const { documents } = corpus;
  const { by, sign } = orderOf(scoreColumns(corpus, scores), sort);
  const byId = (a: number, b: number): number => compareIds(documents[a].id, documents[b].id);
  if (!by) return rows.toSorted((a, b) => sign * byId(a, b));
  // Documents without a value go last in both directions.
  const keys = Float64Array.from(documents, (_, row) =>
    Number.isNaN(by.key(row)) ? Number.MAX_VALUE : sign * by.key(row),
  );
  return rows.toSorted((a, b) => keys[a] - keys[b] || byId(a, b));
}

/** The search's hit, or else the start of the question, the titles or the text. */
function preview(corpus: Corpus, row: number, search: DocumentSearch | undefined): ComponentChild {
  const hit = search?.inLabel(row) ?? search?.inText(row);
  if (hit) return hitView(hit, BEFORE_A_HIT, PREVIEW, 'preview');
  const label = labelText(corpus, row);
  const text = label.content === '' ? corpus.documents[row].text : label;
  const start = text && visible(firstWords(onOneLine(textBetween(text, 0, 4 * PREVIEW)), PREVIEW));
  return start && h('div', { class: 'preview', dir: directionOf(start) }, start);
}

interface DocumentListProps {
  corpus: Corpus;
  scores: PageScores;
  /** In the order to show. */
  rows: number[];
  noun: string;
  search: DocumentSearch | undefined;
  address: Address;
}

/** Only one page of the list is in the DOM, so it responds at once for any number of documents. */
export function DocumentList({ corpus, scores, rows, noun, search, address }: DocumentListProps): ComponentChild {
  const columns = scoreColumns(corpus, scores);
  const { by, sign } = orderOf(columns, address.sort);
  const pages = Math.max(1, Math.ceil(rows.length / PAGE));
  const page = Math.max(1, Math.min(pages, Math.floor(Number(address.page)) || 1));
  const start = (page - 1) * PAGE;
  const shown = rows.slice(start, start + PAGE);
  function titleView(title: string, column?: ScoreColumn): ComponentChild {
    // Where lower is better, the worst first is the highest first.
    const isRising = sign > 0 !== (column !== undefined && METRICS[scores.id].better === 'lower');
    const sort = (column === by && sign > 0 ? '-' : '') + title;
    return h(
      'th',
      {
        class: column && 'number',
        scope: 'col',
        'aria-sort': column !== by ? 'none' : isRising ? 'ascending' : 'descending',
      },
      button(title, () => change({ sort, page: undefined }), 'plain'),
    );
  }
  const titles = [titleView(capitalized(noun)), columns.map((column) => titleView(column.title, column))];
  const body = shown.map((row) => {
    const document = corpus.documents[row].id;
    return h(
      'tr',
      { key: row },
      h(
        'td',
        null,
        link({ ...address, document }, directed('span', visible(shortened(document)))),
        corpus.runs.some((run) => run[row].invalid) && h('span', { class: 'badge' }, 'invalid'),
        preview(corpus, row, search),
      ),
      columns.map(({ cell }) => h('td', { class: 'number' }, cell(row))),
    );
  });
  const position = `${grouped(start + 1)} to ${grouped(start + shown.length)} of ${grouped(rows.length)}`;
  return [
    h(
      'p',
      { class: 'controls' },
      button('Previous', page > 1 && (() => change({ page: String(page - 1) }))),
      button('Next', page < pages && (() => change({ page: String(page + 1) }))),
      h('span', { role: 'status', id: 'position' }, shown.length > 0 ? position : `No ${noun} matches`),
    ),
    h('table', { class: 'documents' }, h('thead', null, h('tr', null, titles)), h('tbody', null, body)),
  ];
}
