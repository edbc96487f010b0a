import { sameContent } from '../../sources/same-content.js';
import { type Host, isCommitted } from '../host.js';
import { findAll, type LoadedSuite, shareAFile } from '../load.js';
import { baselinePathsOf, type PlannedSuite } from '../setup/suites.js';
import { type BaselineOrigin, type BaselineSource, originOf } from './baseline.js';
import { type BaselineOrFault, openOrExplain } from './open-baseline.js';

/** What later changes will be compared with, once this one has merged. */
export interface NextBaseline {
  origin: BaselineOrigin;
  paths: string[];
  /** It is committed, and is not simply today's predictions. So an accepted change must update it. */
  needsUpdating: boolean;
  /** Present where it is not the baseline that this change was compared with. */
  edit?: BaselineOrFault | undefined;
}

/** Committed predictions become the next baseline by being merged. */
export const followsByItself = ({ origin, needsUpdating }: NextBaseline): boolean =>
  origin === 'committed-predictions' && !needsUpdating;

/** Where a step writes over the committed predictions, those are as much a file to keep up as a baseline file is. */
async function committedPredictions(
  host: Host,
  suite: PlannedSuite,
  loaded: LoadedSuite,
  source: BaselineSource,
): Promise<NextBaseline> {
  const place = { origin: 'committed-predictions', paths: suite.predicted } as const;
  const head = host.review && (await host.headCommit(suite.predicted[0]));
  const committed = head ? await findAll(head, suite.predicted) : [];
  if (committed.length === 0 || sameContent(committed, await findAll(host.workspace, suite.predicted)))
    return { ...place, needsUpdating: false };
  const edit = sameContent(committed, source.files) ? undefined : await openOrExplain(committed, suite, loaded, head);
  return { ...place, needsUpdating: true, edit };
}

export async function nextBaselineOf(
  host: Host,
  suite: PlannedSuite,
  loaded: LoadedSuite,
  source: BaselineSource,
): Promise<NextBaseline> {
  const { origin, commit } = source;
  if (!commit)
    return {
      origin,
      paths: source.paths,
      needsUpdating: host.review !== undefined && (await isCommitted(host, source.paths)),
    };
  const paths = baselinePathsOf(suite);
  const files = await findAll(host.workspace, paths);
  // Where the base has both, its file was taken because the committed predictions are only a sample.
  const isSample =
    origin === 'baseline-file' &&
    !source.reader.baseline &&
    files.length > 0 &&
    (await commit.has(source.reader.predicted[0]));
  const arePredictions = suite.baseline
    ? shareAFile(files, loaded.files.predicted)
    : (!isSample && (await isCommitted(host, suite.predicted))) || (!host.review && origin === 'committed-predictions');
  if (arePredictions) return committedPredictions(host, suite, loaded, source);
  if (files.length === 0) {
    // Limits alone are a gate, so a change may be accepted that keeps only those.
    const needsUpdating = suite.baseline !== undefined || suite.limits.length === 0;
    return { origin: 'baseline-file', paths, needsUpdating, edit: { unusable: 'It is deleted.' } };
  }
  const edit = sameContent(files, source.files) ? undefined : await openOrExplain(files, suite, loaded);
  return { origin: originOf(edit ?? source.baseline), paths, needsUpdating: true, edit };
}
