import { type ComponentChild, h } from 'preact';
import { useMemo } from 'preact/hooks';
import { METRICS } from '../metrics/registry.js';
import { visible } from '../report/blocks.js';
import { claimOf } from '../report/cause-text.js';
import { type PageCorpus, type PageDocument, unpackCorpus } from '../report/page-data.js';
import { range } from '../support/lists.js';
import { quote } from '../support/wording.js';
import { type Address, go } from './address.js';
import { blockView, prose } from './block-view.js';
import { histogramChart, scatterChart } from './charts.js';
import { button, select } from './controls.js';
import { placesOfNamedCause, scoresOf, searcher } from './corpus.js';
import { DocumentList } from './document-list.js';
import { DocumentView } from './document-view.js';

interface Props {
  page: PageCorpus;
  packed: PageDocument[];
  /** Stands beside the chart of the documents. */
  changes: ComponentChild;
  address: Address;
}

/** A suite's documents: charted, filtered, listed and opened. */
export function Documents({ page, packed, changes, address }: Props): ComponentChild {
  const { search = '', slice, cause } = address;
  const { metrics } = page.options;
  const metric = metrics.find((id) => id === address.metric) ?? page.metric;
  const corpus = useMemo(() => unpackCorpus(page, packed), []);
  const scores = useMemo(() => scoresOf(corpus, metric), [metric]);
  const chart = useMemo(
    () => (corpus.baseline.length > 0 ? scatterChart(corpus, scores, address) : histogramChart(scores)),
    [scores],
  );
  const matching = useMemo(() => searcher(corpus), []);
  const filtered = useMemo(
    () =>
      range(packed.length)
        .filter((row) => slice === undefined || corpus.slices?.[row] === slice)
        .filter((row) => cause === undefined || placesOfNamedCause(corpus, page, cause, row).length > 0),
    [slice, cause],
  );
  const rows = useMemo(() => filtered.filter(matching(search)), [filtered, search]);
  const opened = address.document === undefined ? -1 : corpus.documents.findIndex(({ id }) => id === address.document);
  const isLacking = address.document !== undefined && opened < 0;
  const named = page.causes[Number(cause) - 1];
  const claim = named ? claimOf(named, corpus.documents[0].references[0].times !== undefined) : 'Newly cut';
  const prompt = page.showText ? 'Search ids and text' : 'Search ids';
  const onInput = (event: Event): void =>
    go({ search: (event.target as HTMLInputElement).value || undefined, page: undefined });
  return [
    h('div', { class: 'charts' }, changes, chart),
    h(
      'section',
      { id: 'documents' },
      h('h2', null, 'Documents'),
      isLacking &&
        blockView({ kind: 'notices', items: [`This page has no document ${quote(address.document ?? '')}.`] }, address),
      h(
        'p',
        { class: 'controls' },
        select(
          'Metric',
          metrics.map((id) => METRICS[id].label),
          metrics.indexOf(metric),
          (at) => go({ metric: metrics[at] }),
        ),
        h('input', { type: 'search', placeholder: prompt, 'aria-label': prompt, value: search, onInput }),
        slice !== undefined && button(`Slice ${visible(slice)} ✕`, () => go({ slice: undefined }, true), 'filter'),
        cause !== undefined && button(prose(`${claim} ✕`), () => go({ cause: undefined }, true), 'filter'),
      ),
      h(DocumentList, { corpus, scores, rows, address }),
    ),
    opened >= 0 && h(DocumentView, { key: opened, corpus, page, scores, row: opened, address }),
  ];
}
