import { type ComponentChild, h } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { METRICS } from '../metrics/registry.js';
import { capitalized } from '../report/document-blocks.js';
import { type PageCorpus, type PageDocument, unpackCorpus } from '../report/page-data.js';
import { range } from '../support/lists.js';
import { quote } from '../support/wording.js';
import { type Address, change, hasComeBack, NO_DOCUMENT, visit } from './address.js';
import { noticesView, prose, showDocumentList } from './block-view.js';
import { causeFilter } from './cause-filter.js';
import { histogramChart, scatterChart } from './charts.js';
import { button, select } from './controls.js';
import { DocumentList, sortedRows } from './document-list.js';
import { DocumentView } from './document-view.js';
import { scoresOf } from './page-scores.js';
import { searchFor } from './search.js';
import { LAST_STOP, type NextDocument } from './walk.js';

interface DocumentsSectionProps {
  page: PageCorpus;
  packed: PageDocument[];
  /** The chart of the changes, which stands beside the chart of the documents. */
  changes: ComponentChild;
  address: Address;
}

/** A suite's documents: their chart, their list with its filters, and the one that is open. */
export function DocumentsSection({ page, packed, changes, address }: DocumentsSectionProps): ComponentChild {
  const { slice, search: query = '' } = address;
  const { noun } = page;
  const { metrics } = page.options;
  const metric = metrics.find((id) => id === address.metric) ?? page.search.metric;
  const corpus = useMemo(() => unpackCorpus(page, packed), []);
  const scores = useMemo(() => scoresOf(corpus, packed, metric), [metric]);
  const chart = useMemo(
    () => (corpus.baseline.length > 0 ? scatterChart(corpus, scores, noun, address) : histogramChart(scores, noun)),
    [scores],
  );
  const cause = useMemo(
    () => (address.cause === undefined ? undefined : causeFilter(corpus, page, address.cause)),
    [address.cause],
  );
  const search = useMemo(() => searchFor(corpus, query), [query]);
  const filtered = useMemo(
    () =>
      range(packed.length)
        .filter((row) => slice === undefined || corpus.slices?.[row] === slice)
        .filter((row) => !cause || cause.placesIn(row)),
    [slice, cause],
  );
  const sorted = useMemo(() => sortedRows(corpus, scores, filtered, address.sort), [filtered, scores, address.sort]);
  const rows = useMemo(() => {
    if (!search) return sorted;
    const ranks = sorted.map(search.rankOf);
    return [0, 1].flatMap((rank) => sorted.filter((_, at) => ranks[at] === rank));
  }, [sorted, search]);
  const opened = useMemo(() => corpus.documents.findIndex(({ id }) => id === address.document), [address.document]);
  const hit = useMemo(() => (opened < 0 ? undefined : search?.inText(opened)), [opened, search]);
  const nextDocument: NextDocument = (by) => {
    const row = rows.at((rows.indexOf(opened) + by) % rows.length) ?? opened;
    change({ ...NO_DOCUMENT, document: corpus.documents[row].id, at: by < 0 ? LAST_STOP : undefined });
  };

  const notices = [
    address.document !== undefined && opened < 0 && `This page has no ${noun} ${quote(address.document)}.`,
    address.cause !== undefined &&
      !cause &&
      `This page has no cause ${quote(address.cause)}, so it lists all ${noun}s.`,
    slice !== undefined && !corpus.slices?.includes(slice) && `This page has no slice ${quote(slice)}.`,
  ].filter((notice) => notice !== false);
  // A link that someone shared leads to the list too.
  useLayoutEffect(() => {
    const isAboutList = (slice ?? address.cause) !== undefined || notices.length > 0;
    if (isAboutList && opened < 0 && !hasComeBack()) showDocumentList();
  }, [slice, address.cause, notices.length]);

  const prompt = page.showText ? 'Search ids and text' : 'Search ids';
  const onInput = (event: Event): void =>
    change({ search: (event.target as HTMLInputElement).value || undefined, page: undefined });
  const filterButton = (label: string, cleared: Address): ComponentChild =>
    button(prose(`${label} ✕`), () => visit({ ...address, ...cleared, page: undefined }), 'filter');
  return [
    h('div', { class: 'charts' }, changes, chart),
    h(
      'section',
      { id: 'documents' },
      h('h2', { id: 'documents-heading', tabIndex: -1 }, `${capitalized(noun)}s`),
      noticesView(notices),
      h(
        'p',
        { class: 'controls' },
        select(
          'Metric',
          metrics.map((id) => METRICS[id].label),
          metrics.indexOf(metric),
          (at) => change({ metric: metrics[at] }),
        ),
        h('input', { type: 'search', placeholder: prompt, 'aria-label': prompt, value: query, onInput }),
        slice !== undefined && filterButton(`Slice ${quote(slice)}`, { slice: undefined }),
        cause && filterButton(cause.claim, { cause: undefined }),
      ),
      h(DocumentList, { corpus, scores, rows, noun, search, address }),
    ),
    opened >= 0 && h(DocumentView, { corpus, page, scores, row: opened, address, cause, nextDocument, hit }),
  ];
}
