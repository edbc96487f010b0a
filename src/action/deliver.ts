import { appendFileSync } from 'node:fs';
import * as core from '@actions/core';
import { DEFAULT_METRICS } from '../metrics/registry.js';
import { located, messageOf } from '../model/errors.js';
import { lossText } from '../report/document-blocks.js';
import { headline } from '../report/headline.js';
import { jsonText, logLine } from '../report/log-text.js';
import { renderMarkdown, SUMMARY_BYTES } from '../report/markdown.js';
import { outline } from '../report/outline.js';
import { renderTerminal } from '../report/terminal.js';
import type { Result } from '../result/result.js';
import { gravestFirst } from '../result/status.js';
import { pathFrom } from '../sources/names.js';
import { quote } from '../support/wording.js';
import type { Job } from './job.js';
import { reportError, warn } from './log.js';

/** A job's outputs may hold 1 MB, counted in UTF-16. */
const MOST_OUTPUT_CHARACTERS = 400_000;

/** The result as JSON. If that is too long, the suites lose their details, and then they are left out. */
function resultOutput(result: Result): string {
  const versions = [
    result.suites.map((suite) => ({ ...suite, comparison: suite.comparison && { ...suite.comparison, worst: [] } })),
    result.suites.map(({ name, status, documentCount }) => ({ name, status, documentCount, notices: [], metrics: {} })),
    [],
  ].map((suites) => jsonText({ ...result, suites }));
  return versions.find(({ length }) => length <= MOST_OUTPUT_CHARACTERS) as string;
}

export function setOutputs(result: Result, reportDir?: string): void {
  const { status, suites } = result;
  core.setOutput('status', status);
  core.setOutput('regressed', status === 'failed' || status === 'accepted');
  if (suites.length === 1) for (const id of DEFAULT_METRICS) core.setOutput(id, suites[0].metrics[id]?.value ?? '');
  core.setOutput('result', resultOutput(result));
  if (reportDir !== undefined) core.setOutput('report-dir', reportDir);
}

export function writeSummary(result: Result): void {
  core.info(renderTerminal(outline(result)));
  const path = process.env.GITHUB_STEP_SUMMARY;
  try {
    if (path) appendFileSync(path, renderMarkdown(result, SUMMARY_BYTES));
  } catch (error) {
    warn(`Could not write the job summary (${messageOf(error)}).`);
  }
}

/** GitHub shows only 10 annotations of each kind for a step, and the verdict takes one of them. */
const MOST_ANNOTATIONS = 9;

/** GitHub can show an annotation only in a file that the repository holds. Any other file gets no place. */
function placeInRepository(
  job: Job,
  { file, line }: { file?: string | undefined; line?: number | undefined },
): core.AnnotationProperties | undefined {
  if (file === undefined) return undefined;
  const { git } = job.workspace.checkout(file);
  const path = pathFrom(git.directory, job.workspace.absolute(file));
  const isTracked = git.answer('ls-files', '--', path);
  return isTracked && path === logLine(path)
    ? { file: path, startLine: /\.gz$/i.test(path) ? undefined : line }
    : undefined;
}

export function annotateVerdict(result: Result, fails: boolean): void {
  if (fails) reportError(headline(result), { title: 'seg-eval' });
  else if (result.status === 'failed' || result.status === 'accepted') warn(headline(result), { title: 'seg-eval' });
}

/** Marks the lines of errors and of the documents that lost most. */
export function annotatePlaces(job: Job, result: Result): void {
  const suites = gravestFirst(result.suites);
  for (const error of suites.flatMap(({ errors }) => errors).slice(0, MOST_ANNOTATIONS)) {
    const place = placeInRepository(job, error);
    if (place) reportError(located(error), place);
  }
  const losses = suites.flatMap(({ status, comparison }) =>
    comparison && status !== 'passed' ? comparison.worst.map((document) => ({ document, comparison })) : [],
  );
  for (const { document, comparison } of losses.slice(0, MOST_ANNOTATIONS)) {
    const place = placeInRepository(job, document);
    if (place)
      warn(`${quote(document.id)} got worse: ${lossText(comparison, document)}`, { ...place, title: 'seg-eval' });
  }
}
