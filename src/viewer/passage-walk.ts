// A question's passages, or a document's cut sections, each with the chunks that hold it.
import { type ComponentChild, h } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { sharedChunksOf, withQuotations } from '../analysis/chunk-changes.js';
import { wholeWords } from '../analysis/excerpts.js';
import { type IndexedText, indexedText, textBetween, withoutDirectionControls } from '../analysis/quotations.js';
import type { Sides } from '../analysis/sides.js';
import { chunksTouching } from '../metrics/chunks.js';
import type { Segmentation, Span } from '../model/segmentation.js';
import { directionOf } from '../report/direction.js';
import { passageTitle } from '../report/document-blocks.js';
import { visible } from '../report/outline-blocks.js';
import type { Passage } from '../result/diagnosis.js';
import { counted, grouped } from '../support/wording.js';
import { directed, prose } from './block-view.js';
import { chunkEdges, chunkNumber, textWithMarks } from './marked-text.js';
import { hitView, type SearchHit } from './search.js';
import { scrollPanes, stepButtons, useKeys, type Walk } from './walk.js';

const CONTEXT = 60;

function passageInText(
  text: IndexedText,
  length: number,
  { from, to }: Passage,
  side: Segmentation,
  isIntact: boolean,
  hit: Span | undefined,
): ComponentChild {
  const [start, end] = wholeWords(text, Math.max(0, from - CONTEXT), Math.min(length, to + CONTEXT));
  // While one chunk holds the whole passage, the edges of other chunks do it no harm.
  const edges = chunkEdges(side, [start, end], (at) => !isIntact && at > from && at < to);
  const part = (span: Span, holdsEdge: (at: number) => boolean): ComponentChild =>
    textWithMarks(
      text,
      span,
      edges.filter(({ at }) => holdsEdge(at)),
      hit,
    );
  return h(
    'p',
    { class: 'text', dir: directionOf(textBetween(text, text.indexOf(start), text.indexOf(end))) },
    h(
      'span',
      { class: 'same' },
      part([start, from], (at) => at <= from),
    ),
    h(
      'mark',
      { class: 'passage' },
      part([from, to], (at) => at > from && at < to),
    ),
    h(
      'span',
      { class: 'same' },
      part([to, end], (at) => at >= to),
    ),
  );
}

/** A longer list of sections is shown in parts of this size. */
const MOST_SHOWN = 50;

interface PassageWalkProps {
  sides: Sides;
  /** In order. */
  passages: Passage[];
  walk: Walk;
  hit: SearchHit | undefined;
}

export function PassageWalk({ sides, passages, walk, hit }: PassageWalkProps): ComponentChild {
  const { document, gold, baseline, predicted } = sides;
  const { stops, index, current, step } = walk;
  const text = useMemo(() => sides.text && indexedText(sides.text), [sides]);
  useKeys({ n: () => step?.(1), p: () => step?.(-1) });
  useLayoutEffect(scrollPanes, [sides, current]);
  const noun = gold.passages ? 'passage' : 'section';
  const chosen = Math.max(
    0,
    passages.findIndex(({ from }) => from === current),
  );
  const first = chosen - (chosen % MOST_SHOWN);
  function sideView(name: string, side: Segmentation, passage: Passage, { isIntact }: Passage['now']): ComponentChild {
    const chunks = chunksTouching(sharedChunksOf(side), [passage.from, passage.to]);
    const ranges = chunks.map(
      (chunk) => `${chunkNumber(side, chunk)} (${grouped(chunk[0] + 1)} to ${grouped(chunk[1])})`,
    );
    return [
      h('p', null, h('b', null, name), ` chunks: ${ranges.join(', ') || 'none'}`),
      text && passageInText(text, document.length, passage, side, isIntact, hit?.span),
    ];
  }
  const views = withQuotations(passages.slice(first, first + MOST_SHOWN), sides).map((passage) =>
    h(
      'section',
      { 'aria-current': passage.from === current, class: stops.includes(passage.from) ? 'highlighted' : undefined },
      h('h3', null, prose(passageTitle(passage))),
      sideView('New', predicted, passage, passage.now),
      baseline && passage.baseline && sideView('Baseline', baseline, passage, passage.baseline),
    ),
  );
  const lost = counted(stops.length, `lost ${noun}`);
  return [
    h(
      'p',
      { class: 'controls' },
      stepButtons(walk, noun),
      h('span', { role: 'status' }, index < 0 ? lost : `${grouped(index + 1)} of ${lost}`),
    ),
    h('p', { class: 'keys' }, prose(`Keys: \`n\` next ${noun}, \`p\` previous ${noun}, \`Esc\` close`)),
    document.question !== undefined &&
      h('p', null, h('b', null, 'Question: '), directed('span', visible(withoutDirectionControls(document.question)))),
    hit && hitView(hit, 100, 100, 'found'),
    h(
      'div',
      { class: 'pane', tabIndex: 0 },
      views,
      passages.length > MOST_SHOWN &&
        h(
          'p',
          null,
          `These are ${noun}s ${grouped(first + 1)} to ${grouped(first + views.length)} of ${grouped(passages.length)}.`,
        ),
    ),
  ];
}
