import { quote } from '../core/errors.js';
import type { SuiteResult } from '../gate/result.js';
import { metricsOf } from '../gate/status.js';
import type { Run } from '../pipeline/run.js';
import { baselinePaths, saveBaseline } from '../pipeline/save-baseline.js';
import type { Workspace } from '../sources/workspace.js';
import { note } from './log.js';

/** A tolerated drop leaves the baseline alone, so that such drops cannot pile up. */
const mayBecomeBaseline = (suite: SuiteResult): boolean =>
  suite.status === 'no-baseline' ||
  suite.status === 'accepted' ||
  (suite.status === 'passed' &&
    metricsOf(suite).every(([, { verdict, rule }]) => verdict !== 'tolerated' || rule === 'off'));

export async function updateBaselines(workspace: Workspace, { plan, outcomes }: Run): Promise<void> {
  const paths = baselinePaths(workspace, plan);
  for (const [index, { result, loaded }] of outcomes.entries()) {
    const updates = loaded !== undefined && mayBecomeBaseline(result);
    if (updates) await saveBaseline(workspace, paths[index], loaded.evaluation);
    note(`${updates ? 'Wrote' : 'Did not update'} the baseline ${quote(paths[index])}.`);
  }
}
