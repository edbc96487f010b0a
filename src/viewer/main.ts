import { type ComponentChild, h, render } from 'preact';
import { type HistoryPoint, stretchesOf } from '../report/history.js';
import type { LeftOut, PageData } from '../report/page-data.js';
import { counted, quote } from '../support/wording.js';
import { useAddress } from './address.js';
import { blockView } from './block-view.js';
import { changesChart, historyCharts } from './charts.js';
import { Documents } from './documents-section.js';

const { opening, suites, contents } = JSON.parse(document.getElementById('data')?.textContent ?? '') as PageData;

function leftOutNotices({ changed, unchanged, texts }: LeftOut): string[] {
  const parts = [
    unchanged > 0 && counted(unchanged, 'unchanged document'),
    changed > 0 && counted(changed, 'other document'),
    texts > 0 && `the text of ${counted(texts, 'document')}`,
  ].filter(Boolean);
  return parts.length > 0
    ? [`To stay under 25 MB, this page leaves out ${parts.join(' and ')}. The scores above cover all documents.`]
    : [];
}

function historyView(history: HistoryPoint[]): ComponentChild {
  const charts = historyCharts(history);
  if (charts.length === 0) return undefined;
  return [
    h('h2', null, 'History of the baseline'),
    stretchesOf(history).length > 1 &&
      h('p', null, 'Gold or the settings changed at each dashed line, so scores do not compare across it.'),
    h('div', { class: 'history' }, charts),
  ];
}

/** An error is told in full above the suites, so a failure is the one to open. */
const usualSuite =
  ['failed', 'error', 'accepted']
    .map((status) => suites.findIndex((suite) => suite.status === status))
    .find((at) => at >= 0) ?? 0;

function Page(): ComponentChild {
  const address = useAddress();
  const named = suites.findIndex(({ name }) => name === address.suite);
  const at = named < 0 ? usualSuite : named;
  const suite = suites[at];
  const { leftOut, documents } = contents[at];
  const blocks = suite.blocks.map((block) => blockView(block, address));
  const changes = changesChart(suite);
  return [
    opening.length > 0 &&
      h(
        'nav',
        null,
        opening.map((block) => blockView(block.kind === 'verdict' ? { ...block, kind: 'paragraph' } : block, address)),
        blockView({ kind: 'heading', text: `Suite ${quote(suite.name)}` }, address),
      ),
    h(
      'main',
      { key: at },
      blocks.slice(0, -1),
      blockView({ kind: 'notices', items: leftOutNotices(leftOut) }, address),
      suite.corpus && documents.length > 0
        ? h(Documents, { page: suite.corpus, packed: documents, changes, address })
        : h('div', { class: 'charts' }, changes),
      historyView(suite.history),
      blocks.at(-1),
    ),
  ];
}

render(h(Page, null), document.body.appendChild(document.createElement('div')));
