import type { Result, SuiteResult } from '../result/schema.js';
import { breaksLimit, gravestFirst, metricsOf } from '../result/status.js';
import { counted, quote } from '../support/wording.js';
import type { Block, Tone } from './blocks.js';
import { causesBlock, changesText, newlyCutBlock } from './cause-text.js';
import { NO_TEXT, worstBlock } from './document-blocks.js';
import { causesOf, headline, STATUS_WORDS, suiteHeadline } from './headline.js';
import { leadingScore, metricsTable, slicesBlocks } from './scores.js';

function provenance({ comparison, settings, documentCount, read }: SuiteResult): string[] {
  const signature = Object.entries(settings).map(([key, value]) => `${key} ${value}`);
  return [
    documentCount > 0 ? counted(documentCount, 'document') + (read?.byOrder ? ', paired by their order' : '') : '',
    read && read.annotators > 1 ? `up to ${counted(read.annotators, 'annotator')} a document` : '',
    read && read.runs > 1 ? counted(read.runs, 'run') : '',
    read ? `read as ${read.gold === read.predicted ? read.gold : `${read.gold} (gold) and ${read.predicted}`}` : '',
    comparison ? `baseline ${comparison.source}` : '',
    signature.join(', '),
  ].filter(Boolean);
}

export interface Detail {
  /** The run applied no gate, so there is no verdict to lead with. */
  scoresOnly?: boolean | undefined;
  /** How many suites, the gravest first, get their worst documents, a section, and a row in the overview. */
  drawn?: number;
  sections?: number;
  listed?: number;
  /** How many of each suite's slices are listed. */
  slices?: number;
}

const LIMITS_ADVICE = 'No label waives a limit: improve the predictions, or change `limits`.';

function suiteBlocks(suite: SuiteResult, drawn: boolean, { scoresOnly, slices }: Detail): Block[] {
  const { comparison } = suite;
  const gated = !scoresOnly;
  const advice = gated && breaksLimit(suite) ? [LIMITS_ADVICE, ...suite.advice] : suite.advice;
  const hasChanged = comparison && metricsOf(suite).some(([, { verdict }]) => verdict !== 'unchanged');
  const change = hasChanged && comparison.compared > 0 && comparison;
  const blocks: (Block | false | undefined)[] = [
    { kind: 'list', items: gated || suite.status === 'error' ? causesOf(suite).slice(1) : [] },
    change && causesBlock(suite, change),
    { kind: 'notices', items: comparison?.lacksText ? [...suite.notices, NO_TEXT] : suite.notices },
    metricsOf(suite).length > 0 && metricsTable(suite, gated),
    ...(hasChanged || !comparison ? slicesBlocks(suite, slices) : []),
    change && { kind: 'paragraph', text: changesText(suite, change) },
    ...(comparison && drawn
      ? [...newlyCutBlock(suite, comparison), ...worstBlock(comparison, suite.read?.runs ?? 1)]
      : []),
    advice.length > 0 && { kind: 'paragraph', text: advice.join(' ') },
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

/** The whole report: a reviewer learns the verdict from the first line and the cause from the first screen. */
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
      footer([...provenance(suites[0]), ...ofRun]),
    ];
  const shown = suites
    .slice(0, sections)
    .flatMap((suite, at): Block[] => [
      { kind: 'heading', text: `Suite ${quote(suite.name)}` },
      ...(scoresOnly && suite.status !== 'error' ? [] : [{ kind: 'paragraph', text: suiteHeadline(suite) } as const]),
      ...suiteBlocks(suite, at < drawn, detail),
      footer(provenance(suite)),
    ]);
  const rest = suites.length - sections;
  const leftOut: Block[] =
    rest > 0
      ? [{ kind: 'heading', text: `${counted(rest, 'suite')} without room here, in full in \`result.json\`` }]
      : [];
  return [...opening(result, detail), ...shown, ...leftOut, footer(ofRun)];
}
