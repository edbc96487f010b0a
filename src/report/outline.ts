import { reasonsOf } from '../result/reasons.js';
import type { Result, SuiteResult } from '../result/result.js';
import { breaksLimit, gravestFirst, metricsOf } from '../result/status.js';
import { counted, quote } from '../support/wording.js';
import { causeBlocks, changesText, cutSectionsBlocks } from './cause-text.js';
import { NO_TEXT, worstBlocks } from './document-blocks.js';
import { footerParts } from './footer.js';
import { headline, STATUS_WORDS, suiteHeadline } from './headline.js';
import type { Block, Tone } from './outline-blocks.js';
import { leadingScore, scoreBlocks } from './scores.js';

export interface Detail {
  /** The run applied no gate, so there is no verdict to lead with. */
  scoresOnly?: boolean | undefined;
  /** How many suites have their worst documents drawn. Here and below, suites that did not pass come first. */
  drawn?: number;
  /** How many suites have a section. */
  sections?: number;
  /** How many suites have a row in the table of suites. */
  listed?: number;
  /** How many of each suite's slices are listed. */
  slices?: number;
}

const LIMITS_ADVICE = 'A label cannot accept a broken limit. Improve the predictions, or change `limits`.';

/** After the verdict come its causes and what to do about it. The tables and the drawings follow. */
function suiteBlocks(suite: SuiteResult, drawn: boolean, { scoresOnly, slices }: Detail): Block[] {
  const { comparison } = suite;
  const gated = !scoresOnly;
  const advice = gated && breaksLimit(suite) ? [LIMITS_ADVICE, ...suite.advice] : suite.advice;
  const hasChanged = comparison && metricsOf(suite).some(([, { verdict }]) => verdict !== 'unchanged');
  const change = hasChanged && comparison.compared > 0 && comparison;
  const causes = change ? causeBlocks(suite, change) : undefined;
  const blocks: (Block | false | undefined)[] = [
    { kind: 'list', items: gated || suite.status === 'error' ? reasonsOf(suite).slice(1) : [] },
    causes?.leading,
    // The headline of a passing suite already holds its advice.
    advice.length > 0 && suite.status !== 'passed' && { kind: 'paragraph', text: advice.join(' ') },
    { kind: 'notices', items: comparison?.lacksText ? [...suite.notices, NO_TEXT] : suite.notices },
    ...scoreBlocks(suite, gated, hasChanged || !comparison ? slices : 0),
    change && { kind: 'paragraph', text: changesText(suite, change) },
    ...(causes?.folded ?? []),
    ...(comparison ? cutSectionsBlocks(suite, comparison) : []),
    ...(comparison && drawn ? worstBlocks(suite, comparison) : []),
  ];
  return blocks.filter((block) => block !== false && block !== undefined);
}

const STATUS_TONES: Partial<Record<SuiteResult['status'], Tone>> = {
  error: 'worse',
  failed: 'worse',
  passed: 'better',
};

/** The verdict, and for several suites a table of their statuses. */
export function opening(result: Result, { scoresOnly, listed = Infinity }: Detail): Block[] {
  const verdict: Block[] =
    scoresOnly && result.status !== 'error' ? [] : [{ kind: 'verdict', status: result.status, text: headline(result) }];
  const suites = gravestFirst(result.suites).slice(0, listed);
  if (result.suites.length === 1 || suites.length === 0) return verdict;
  const statusOf = ({ status }: SuiteResult): string =>
    scoresOnly && status !== 'error' ? 'Scored' : STATUS_WORDS[status];
  const table: Block = {
    kind: 'table',
    header: ['Suite', 'Score', 'Status'],
    rows: suites.map((suite) => [quote(suite.name), leadingScore(suite), statusOf(suite)]),
    tones: suites.map(({ status }) => STATUS_TONES[status]),
    links: suites.map(({ name }) => ({ suite: name })),
    numeric: [],
  };
  return [...verdict, table];
}

/** The whole report. Its first screen says what failed, why, and what to do. */
export function outline(result: Result, detail: Detail = {}): Block[] {
  const { scoresOnly, drawn = Infinity, sections = Infinity } = detail;
  const { run } = result;
  const suites = gravestFirst(result.suites);
  const footer = (parts: string[]): Block => ({ kind: 'footer', text: parts.filter(Boolean).join(' · ') });
  const ofRun = [
    run.commit ? `commit ${run.commit.slice(0, 7)}` : '',
    run.name === 'default' ? '' : `name ${quote(run.name)}`,
    run.directory ? `in ${quote(run.directory)}` : '',
    `seg-eval ${run.release}`,
  ];
  if (suites.length === 1 && sections > 0)
    return [
      ...opening(result, detail),
      ...suiteBlocks(suites[0], drawn > 0, detail),
      footer([...footerParts(suites[0]), ...ofRun]),
    ];
  const shown = suites
    .slice(0, sections)
    .flatMap((suite, at): Block[] => [
      { kind: 'heading', text: `Suite ${quote(suite.name)}` },
      ...(scoresOnly && suite.status !== 'error' ? [] : [{ kind: 'paragraph', text: suiteHeadline(suite) } as const]),
      ...suiteBlocks(suite, at < drawn, detail),
      footer(footerParts(suite)),
    ]);
  const rest = suites.length - sections;
  const leftOut: Block[] =
    rest > 0
      ? [{ kind: 'heading', text: `There is no room here for ${counted(rest, 'suite')}. See \`result.json\`` }]
      : [];
  return [...opening(result, detail), ...shown, ...leftOut, footer(ofRun)];
}
