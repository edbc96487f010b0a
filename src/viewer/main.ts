import { type ComponentChild, h, render } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { type HistoryPoint, stretchesOf } from '../report/history-tables.js';
import type { LeftOut, PageData } from '../report/page-data.js';
import { counted, quote } from '../support/wording.js';
import { change, useAddress } from './address.js';
import { blockView, noticesView } from './block-view.js';
import { changesChart, historyCharts } from './charts.js';
import { DocumentsSection } from './documents-section.js';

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
      h(
        'p',
        null,
        'Gold or the settings changed at each dashed line, so the scores on its two sides cannot be compared.',
      ),
    h('div', { class: 'history' }, charts),
  ];
}

/** A failed suite opens before one in error, because the line above the suites already gives the error. */
const usualSuite =
  ['failed', 'error', 'accepted']
    .map((status) => suites.findIndex((suite) => suite.status === status))
    .find((at) => at >= 0) ?? 0;

function Page(): ComponentChild {
  const wanted = useAddress();
  const named = suites.findIndex(({ name }) => name === wanted.suite);
  const at = named < 0 ? usualSuite : named;
  const suite = suites[at];
  const isUnknown = wanted.suite !== undefined && named < 0;
  // The rest of an address is about its suite. A later report may open on another one, so every link names the suite.
  const address = isUnknown ? { suite: suite.name } : { ...wanted, suite: suite.name };
  useLayoutEffect(() => {
    if (wanted.suite === undefined && Object.keys(wanted).length > 0) change({ suite: suite.name });
  }, [wanted]);
  const { leftOut, documents } = contents[at];
  const blocks = suite.blocks.map((block) => blockView(block, address));
  const changes = changesChart(suite, suite.corpus?.noun ?? 'document');
  return [
    isUnknown &&
      noticesView([`This page has no suite ${quote(wanted.suite ?? '')}, so it shows ${quote(suite.name)}.`]),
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
      noticesView(leftOutNotices(leftOut)),
      suite.corpus && documents.length > 0
        ? h(DocumentsSection, { page: suite.corpus, packed: documents, changes, address })
        : h('div', { class: 'charts' }, changes),
      historyView(suite.history),
      blocks.at(-1),
    ),
  ];
}

render(h(Page, null), document.body.appendChild(document.createElement('div')));
