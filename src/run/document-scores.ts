import type { Comparison } from '../compare/changes.js';
import type { MetricId } from '../metrics/registry.js';
import type { SuiteResult } from '../result/result.js';
import { documentScores, orNull } from '../scoring/columns.js';
import type { Evaluation, ScoreTable } from '../scoring/evaluation.js';

function scoresByRow(table: ScoreTable): (row: number) => Partial<Record<MetricId, number | null>> {
  const columns = Array.from(table, ([id, runs]) => [id, documentScores(runs)] as const);
  return (row) => Object.fromEntries(columns.map(([id, scores]) => [id, orNull(scores[row])]));
}

export function perDocument({ gold, table }: Evaluation, comparison?: Comparison): SuiteResult['documents'] {
  const [now, before] = [scoresByRow(table), comparison && scoresByRow(comparison.before)];
  const compared = new Set(comparison?.rows);
  return gold.documents.map(({ id }, row) => ({
    id,
    scores: now(row),
    ...(before && compared.has(row) && { baseline: before(row) }),
  }));
}
