// One open document, in a dialog.
import { type ComponentChild, type ComponentChildren, h } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { isAboutChunks, lossOfPassage, passagesIn, withQuotations } from '../analysis/chunk-changes.js';
import { markDocument } from '../analysis/marks.js';
import { distinctPlaces, holds } from '../analysis/places.js';
import { type Corpus, choiceFor, harshestAnnotator, type SideChoice, sidesOf } from '../analysis/sides.js';
import { METRICS } from '../metrics/registry.js';
import { invalidText, passageTitle } from '../report/document-blocks.js';
import { visible } from '../report/outline-blocks.js';
import type { PageCorpus } from '../report/page-data.js';
import type { Passage } from '../result/diagnosis.js';
import { valueText } from '../result/numbers.js';
import { orNull } from '../scoring/columns.js';
import { counted, shortened } from '../support/wording.js';
import { type Address, change, link, NO_DOCUMENT, visit } from './address.js';
import { directed, prose } from './block-view.js';
import type { CauseFilter } from './cause-filter.js';
import { button, select } from './controls.js';
import { ErrorWalk } from './error-walk.js';
import type { PageScores } from './page-scores.js';
import { PassageWalk } from './passage-walk.js';
import type { SearchHit } from './search.js';
import { type NextDocument, walkOf } from './walk.js';

function Dialog({
  title,
  close,
  children,
}: {
  title: string;
  close: () => void;
  children?: ComponentChildren;
}): ComponentChild {
  const dialog = useRef<HTMLDialogElement>(null);
  // The content waits until the dialog is open, because a closed dialog cannot be measured or scrolled.
  const [isOpen, setOpen] = useState(false);
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    const element = dialog.current;
    element?.showModal();
    setOpen(true);
    return () => {
      element?.close();
      opener?.focus({ preventScroll: true });
    };
  }, []);
  return h(
    'dialog',
    { ref: dialog, 'aria-labelledby': 'document-title', onCancel: close },
    h(
      'header',
      null,
      h('h2', { id: 'document-title' }, directed('span', visible(shortened(title)))),
      button('Close', close),
    ),
    isOpen && children,
  );
}

const MOST_SECTION_LINKS = 200;

function sectionLinks(sections: Passage[], named: Passage[], address: Address): ComponentChild {
  const items = named.map((section) =>
    h('li', null, link({ ...address, show: 'sections', at: String(section.from) }, prose(passageTitle(section)))),
  );
  const summary = counted(sections.length, `${sections[0].baseline ? 'newly ' : ''}cut section`);
  return h('details', null, h('summary', null, summary), h('ul', null, items));
}

interface DocumentViewProps {
  corpus: Corpus;
  page: PageCorpus;
  scores: PageScores;
  row: number;
  address: Address;
  cause: CauseFilter | undefined;
  nextDocument: NextDocument;
  hit: SearchHit | undefined;
}

const indexIn = (names: string[], name: string | undefined, otherwise: number): number =>
  name !== undefined && names.includes(name) ? names.indexOf(name) : otherwise;

/** The errors or the passages of one document. After a cause's link, only those of that cause are walked. */
function DocumentWalk(props: DocumentViewProps & SideChoice): ComponentChild {
  const { corpus, row, address, hit, run, baselineRun, annotator } = props;
  const { sides, passages } = useMemo(() => {
    const choice = { run, baselineRun, annotator };
    const sides = sidesOf(corpus, row, choice);
    const all = !sides.gold.times && isAboutChunks(corpus) ? passagesIn(corpus, row, choice) : [];
    return { sides, passages: sides.gold.passages ? all.sort((a, b) => a.from - b.from) : all.filter(lossOfPassage) };
  }, [row, run, baselineRun, annotator]);
  const cause = address.show === undefined ? props.cause : undefined;
  const ofCause = useMemo(() => cause?.placesIn(row), [cause, row]);
  const showsPassages = sides.gold.passages !== undefined || address.show === 'sections' || cause?.isOfPassages;
  const { marked, stops } = useMemo(() => {
    const marked = showsPassages ? undefined : markDocument(sides, corpus.options, cause?.isFixed);
    const all = marked?.highlighted ?? distinctPlaces(passages.filter(lossOfPassage).map(({ from }) => from));
    const wanted = distinctPlaces(ofCause ?? []);
    const stops = wanted.length > 0 ? all.filter((at) => holds(wanted, at)) : all;
    return { stops, marked: marked && { ...marked, highlighted: stops } };
  }, [sides, showsPassages, cause, ofCause]);
  const walk = walkOf(stops, address, ofCause && props.nextDocument);
  const showErrors = button(
    `Show all ${sides.baseline ? 'new ' : ''}errors`,
    () => visit({ ...address, show: 'errors', at: undefined }),
    'plain link',
  );
  const hidesErrors = !sides.gold.passages && (showsPassages || Boolean(ofCause?.length));
  return [
    (ofCause || hidesErrors) &&
      h('p', { class: 'cause' }, ofCause && prose(`Cause: ${cause?.claim}. `), hidesErrors && showErrors),
    sides.predicted.invalid && h('p', { class: 'worse' }, invalidText(sides.predicted.invalid)),
    marked &&
      passages.length > 0 &&
      sectionLinks(passages, withQuotations(passages.slice(0, MOST_SECTION_LINKS), sides), address),
    marked
      ? h(ErrorWalk, { corpus, marked, walk, hit, isOfCause: Boolean(ofCause?.length) })
      : h(PassageWalk, { sides, passages, walk, hit }),
  ];
}

export function DocumentView(props: DocumentViewProps): ComponentChild {
  const { corpus, page, scores, row, address, cause } = props;
  const { references, id } = corpus.documents[row];
  const annotators = references.map(({ annotator = '' }) => annotator);
  const { search } = page;
  // A cause was counted in one pair of runs and against one annotator, so those are shown for it.
  const usual = useMemo(
    () =>
      cause
        ? { ...search, annotator: harshestAnnotator(corpus, row, search.metric, search) }
        : choiceFor(corpus, row, scores.id),
    [row, cause, scores.id],
  );
  const run = indexIn(page.runNames, address.run, usual.run);
  const annotator = indexIn(annotators, address.annotator, usual.annotator);
  const { baselineRun } = usual;
  const isCompared = corpus.baseline[baselineRun]?.[row] !== undefined;
  const score = [...(isCompared ? [scores.before] : []), scores.now].map((side) =>
    valueText(scores.id, orNull(side[row])),
  );
  const hasRuns = corpus.runs.length > 1 || corpus.baseline.length > 1;
  return h(
    Dialog,
    { title: id, close: () => visit({ ...address, ...NO_DOCUMENT }) },
    h(
      'p',
      { class: 'controls' },
      `${METRICS[scores.id].label} ${score.join(' → ')}${hasRuns ? ', the mean over runs' : ''}`,
      annotators.length > 1 &&
        select('Annotator', annotators.map(visible), annotator, (at) =>
          change({ annotator: annotators[at], at: undefined }),
        ),
      corpus.runs.length > 1 &&
        select('Run', page.runNames.map(visible), run, (at) => change({ run: page.runNames[at], at: undefined })),
      corpus.baseline.length > 1 &&
        h('span', null, `against the baseline's run ${baselineRun + 1} of ${corpus.baseline.length}`),
    ),
    h(DocumentWalk, { ...props, run, baselineRun, annotator }),
  );
}
