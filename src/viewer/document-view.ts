import { type ComponentChild, h } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { isAboutChunks } from '../analysis/chunk-changes.js';
import { passagesIn } from '../analysis/drawing.js';
import { markDocument } from '../analysis/marks.js';
import { leewayOf } from '../analysis/matching.js';
import { indexAt } from '../analysis/places.js';
import { type Corpus, choiceFor, sidesOf } from '../analysis/sides.js';
import { METRICS } from '../metrics/registry.js';
import { visible } from '../report/blocks.js';
import { invalidText, passageText } from '../report/document-blocks.js';
import type { PageCorpus } from '../report/page-data.js';
import { scoreText } from '../result/numbers.js';
import { orNull } from '../scoring/columns.js';
import { counted, shortened } from '../support/wording.js';
import { type Address, go } from './address.js';
import { blockView } from './block-view.js';
import { button, select } from './controls.js';
import { placesOfNamedCause, type Scores } from './corpus.js';
import { ErrorWalk } from './error-walk.js';
import { passagesView } from './marked-text.js';

interface Props {
  corpus: Corpus;
  page: PageCorpus;
  scores: Scores;
  row: number;
  address: Address;
}

const MOST_SECTIONS = 200;

const chosen = (names: string[], name: string | undefined, otherwise: number): number =>
  name !== undefined && names.includes(name) ? names.indexOf(name) : otherwise;

export function DocumentView({ corpus, page, scores: { id, before, now }, row, address }: Props): ComponentChild {
  const { references, id: name } = corpus.documents[row];
  const annotators = references.map(({ annotator = '' }) => annotator);
  const usual = useMemo(() => choiceFor(corpus, row, id), [id]);
  // A cause was counted in one pair of runs.
  const { run: usualRun, baselineRun } = address.cause === undefined ? usual : page.runs;
  const [run, annotator] = [
    chosen(page.runNames, address.run, usualRun),
    chosen(annotators, address.annotator, usual.annotator),
  ];
  const { sides, marked, first, sections } = useMemo(() => {
    const sides = sidesOf(corpus, row, { run, baselineRun, annotator });
    const marked = sides.gold.passages ? undefined : markDocument(sides, leewayOf(corpus.options));
    const ofCause = address.cause === undefined ? [] : placesOfNamedCause(corpus, page, address.cause, row);
    const sections = marked && !sides.gold.times && isAboutChunks(corpus) ? passagesIn(sides, MOST_SECTIONS) : [];
    return { sides, marked, sections, first: ofCause.find((at) => marked && indexAt(marked.newlyWrong, at) >= 0) };
  }, [run, baselineRun, annotator]);

  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    const element = dialog.current;
    element?.showModal();
    return () => {
      element?.close();
      opener?.focus({ preventScroll: true });
    };
  }, []);
  const close = (): void => go({ document: undefined, at: undefined, annotator: undefined, run: undefined }, true);
  const { baseline, predicted } = sides;
  const score = [...(baseline ? [before[row]] : []), now[row]].map((value) => scoreText(orNull(value))).join(' → ');
  const hasRuns = corpus.runs.length > 1 || corpus.baseline.length > 1;
  return h(
    'dialog',
    { ref: dialog, 'aria-labelledby': 'document-title', onCancel: close },
    h('header', null, h('h2', { id: 'document-title' }, visible(shortened(name))), button('Close', close)),
    h(
      'p',
      { class: 'controls' },
      `${METRICS[id].label} ${score}${hasRuns ? ', the mean over runs' : ''}`,
      annotators.length > 1 &&
        select('Annotator', annotators.map(visible), annotator, (at) =>
          go({ annotator: annotators[at], at: undefined }),
        ),
      corpus.runs.length > 1 &&
        select('Run', page.runNames.map(visible), run, (at) => go({ run: page.runNames[at], at: undefined })),
      corpus.baseline.length > 1 &&
        h('span', null, `against the baseline's run ${baselineRun + 1} of ${corpus.baseline.length}`),
    ),
    predicted.invalid && h('p', { class: 'worse' }, invalidText(predicted.invalid)),
    sections.length > 0 &&
      blockView(
        {
          kind: 'details',
          summary: `${sections.length < MOST_SECTIONS ? '' : 'The first '}${counted(sections.length, `${baseline ? 'newly ' : ''}cut section`)}`,
          blocks: [{ kind: 'list', items: sections.map(passageText) }],
        },
        address,
      ),
    marked ? h(ErrorWalk, { corpus, marked, address, first }) : passagesView(sides),
  );
}
