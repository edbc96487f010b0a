import type { SuiteResult } from '../../result/schema.js';
import { failsComparison } from '../../result/status.js';
import { quoteAll } from '../../support/wording.js';
import { replay } from '../history/drift.js';
import { openVersions, versionsOfPredictions } from '../history/versions.js';
import { type Host, isCommitted } from '../host.js';
import { bytesOf, findAll, type LoadedSuite } from '../load.js';
import { adoptionFailures } from '../lookup/adoption.js';
import { type BaselineSource, type NoBaseline, sourceNotices, sourceText } from '../lookup/baseline.js';
import { followsByItself, type NextBaseline, nextBaselineOf } from '../lookup/next-baseline.js';
import type { PlannedSuite } from '../setup/suites.js';
import { firstRunAdvice, ITSELF, noBaselineError } from './advice.js';
import { applyRules, type Judgement, judge, judgeEdit } from './judge.js';
import { outgrownFailures } from './uncompared.js';

/** A suite under one set of rules, against one commit. Its result awaits a status. */
export interface Check {
  result: SuiteResult;
  judgement?: Judgement | undefined;
  source?: BaselineSource;
  nextBaseline?: NextBaseline | undefined;
  /** These predictions would pass against the next baseline, so later changes will not fail for this one's drop. */
  isNextBaselineReady: boolean;
  /** It fails for nothing but a baseline that lacks most of gold. */
  isOnlyOutgrown?: boolean;
}

/** Passes only where that is plainly meant, and says what would give later runs a baseline. */
async function withoutBaseline(
  host: Host,
  suite: PlannedSuite,
  loaded: LoadedSuite,
  absence: NoBaseline,
): Promise<SuiteResult> {
  const { result } = loaded;
  const { absentAt: since, isItself } = absence;
  if (isItself) return { ...result, notices: [ITSELF, ...result.notices] };
  if (since && !suite.baseline && (await isCommitted(host, suite.predicted))) {
    const failures = await adoptionFailures(host, suite, loaded, { paths: suite.predicted, since });
    return { ...result, failures, advice: [firstRunAdvice(suite, true)] };
  }
  if (host.toleratesNoBaseline || (!suite.baseline && suite.limits.length > 0))
    return { ...result, advice: [firstRunAdvice(suite, false)] };
  throw noBaselineError(suite, absence, (await findAll(host.workspace, suite.baseline ?? [])).length > 0);
}

export async function checkAgainst(
  host: Host,
  suite: PlannedSuite,
  loaded: LoadedSuite,
  source: BaselineSource | NoBaseline,
): Promise<Check> {
  if ('absentAt' in source)
    return { result: await withoutBaseline(host, suite, loaded, source), isNextBaselineReady: true };
  const { result, judgement } = judge(loaded, source.baseline, sourceText(source));
  const nextBaseline = await nextBaselineOf(host, suite, loaded, source);
  const edit = nextBaseline.edit && judgeEdit(loaded, judgement, nextBaseline.edit);
  const { paths, newSince: since } = source;
  const adoption =
    since && (await isCommitted(host, paths)) ? await adoptionFailures(host, suite, loaded, { paths, since }) : [];
  const kept = nextBaseline.edit ?? source.baseline;
  const outgrown =
    'unusable' in kept || followsByItself(nextBaseline) || host.updatesBaseline ? [] : outgrownFailures(kept);
  const failures = [...result.failures, ...(edit?.failures ?? []), ...adoption];
  return {
    result: {
      ...result,
      notices: [...sourceNotices(source), ...result.notices],
      failures: [...failures, ...outgrown],
    },
    judgement,
    source,
    nextBaseline,
    isNextBaselineReady:
      !nextBaseline.needsUpdating ||
      (outgrown.length === 0 && (edit ? edit.admitsPredictions : !failsComparison(result))),
    isOnlyOutgrown: outgrown.length > 0 && !failsComparison({ ...result, failures }),
  };
}

const noting = (check: Check, notice: string): Check => ({
  ...check,
  result: { ...check.result, notices: [notice, ...check.result.notices] },
});

const hasLoss = ({ comparison }: Judgement): boolean =>
  [...comparison.movements.values()].some(({ worse }) => worse.length > 0);

/** A baseline that follows the change would let small drops add up, so its last real move is a baseline too. */
export async function withDrift(host: Host, loaded: LoadedSuite, check: Check): Promise<Check> {
  const { source, judgement, nextBaseline } = check;
  if (!source?.commit || (source.origin !== 'committed-predictions' && !nextBaseline?.edit)) return check;
  if (!judgement || !hasLoss(judgement) || failsComparison(check.result)) return check;
  const versions = await versionsOfPredictions(host, source.reader, {
    tip: source.commit,
    bytes: bytesOf(loaded.files),
    mayFetch: true,
    paths: source.paths,
  });
  if (!versions)
    return noting(
      check,
      `Git could not fetch earlier versions of ${quoteAll(source.paths)}, so only the base commit's was compared.`,
    );
  const opened = versions.length > 1 ? await openVersions(versions, loaded) : [];
  if (opened.length < 2) return check;
  const { version, baseline } = replay(loaded, opened);
  const held = {
    ...source,
    baseline: { ...judgement.baseline, runs: baseline.runs, isFile: baseline.isFile },
    paths: version.reader.predicted,
    commit: version.files,
    tip: source.commit,
  };
  if (!failsComparison(applyRules(loaded, held.baseline))) return check;
  return noting(
    {
      ...judge(loaded, held.baseline, sourceText(held)),
      source: held,
      nextBaseline,
      isNextBaselineReady:
        !nextBaseline?.needsUpdating || (nextBaseline.edit !== undefined && check.isNextBaselineReady),
    },
    `This change passes against ${source.commit.shortSha}, but small drops have added up since ${version.files.shortSha}, which is the baseline here.`,
  );
}
