import type { NextBaseline } from '../../gate/facts.js';
import { sameContent } from '../../sources/same-content.js';
import { type Host, isCommitted } from '../host.js';
import { findAll, type LoadedSuite, shareAFile } from '../load.js';
import { baselinePathsOf, type PlannedSuite } from '../setup/suites.js';
import { type BaselineSource, originOf } from './find-baseline.js';
import { type BaselineOrFault, openOrExplain } from './open-baseline.js';

/** Where the baseline will be once the change has merged. */
interface NextPlace extends Pick<NextBaseline, 'origin' | 'paths' | 'mustBeCommitted'> {
  /** Present where it is not the baseline that this change was compared with. */
  edit?: BaselineOrFault | undefined;
}

/** If a workflow step overwrites the committed predictions, the user must commit them again, as with a baseline file. */
async function committedPredictions(
  host: Host,
  suite: PlannedSuite,
  loaded: LoadedSuite,
  source: BaselineSource,
): Promise<NextPlace> {
  const place = { origin: 'committed-predictions', paths: suite.predicted } as const;
  const head = host.review && (await host.headCommit(suite.predicted[0]));
  const committed = head ? await findAll(head, suite.predicted) : [];
  if (committed.length === 0 || sameContent(committed, await findAll(host.workspace, suite.predicted)))
    return { ...place, mustBeCommitted: false };
  const edit = sameContent(committed, source.files) ? undefined : await openOrExplain(committed, suite, loaded, head);
  return { ...place, mustBeCommitted: true, edit };
}

async function nextPlaceOf(
  host: Host,
  suite: PlannedSuite,
  loaded: LoadedSuite,
  source: BaselineSource,
): Promise<NextPlace> {
  const { origin, commit } = source;
  if (!commit)
    return {
      origin,
      paths: source.paths,
      mustBeCommitted: host.review !== undefined && (await isCommitted(host, source.paths)),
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
    // A suite with limits still has a gate without a baseline, so the label may accept deleting the default file.
    const mustBeCommitted = suite.baseline !== undefined || suite.limits.length === 0;
    return { origin: 'baseline-file', paths, mustBeCommitted, edit: { unusable: 'It is deleted.' } };
  }
  const edit = sameContent(files, source.files) ? undefined : await openOrExplain(files, suite, loaded);
  return { origin: originOf(edit ?? source.baseline), paths, mustBeCommitted: true, edit };
}

export async function nextBaselineOf(
  host: Host,
  suite: PlannedSuite,
  loaded: LoadedSuite,
  source: BaselineSource,
): Promise<NextPlace & Pick<NextBaseline, 'updatesItself'>> {
  const place = await nextPlaceOf(host, suite, loaded, source);
  const arePredictions = place.origin === 'committed-predictions' && !place.mustBeCommitted;
  return { ...place, updatesItself: arePredictions || host.updatesBaseline === true };
}
