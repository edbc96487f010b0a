import { areAlike, type Memory, memoryOf, remember } from '../../gate/memory.js';
import type { HistoryPoint } from '../../report/history-tables.js';
import { scoreOver } from '../../scoring/columns.js';
import type { Commit } from '../../sources/commit.js';
import type { Revision } from '../../sources/versions.js';
import { once } from '../../support/memoize.js';
import { type Candidate, memoryIn } from '../check/measure.js';
import type { Host } from '../host.js';
import { bytesOf, findAll, type LoadedSuite } from '../load.js';
import type { BaselineSource } from '../lookup/find-baseline.js';
import { openOrExplain } from '../lookup/open-baseline.js';
import { committedVersions } from './committed-versions.js';

export interface EarlierVersions {
  /** What the gate would remember by now, had it seen each version merged in turn. */
  memory: Memory;
  /** The score of each version against today's gold, oldest first. */
  points: HistoryPoint[];
}

function pointOf({ commit, date, subject }: Revision, { latest }: Memory): HistoryPoint {
  const scores = Array.from(latest.table, ([id, runs]) => [id, scoreOver(runs).value] as const);
  const documents = latest.runs[0].filter(Boolean).length;
  return {
    commit,
    date,
    subject,
    scores: Object.fromEntries(scores.filter(([, score]) => Number.isFinite(score))),
    basis: String(documents),
  };
}

/**
 * Returns a function that reads the baseline's earlier versions up to `tip`, whose own version is `atTip`. It reads
 * and scores each version once, however often it is called. It gives nothing if git cannot fetch them.
 */
export function lookBack(
  host: Host,
  { reader, paths, files }: BaselineSource,
  tip: Commit,
  loaded: LoadedSuite,
  candidate: Candidate,
  atTip: Memory,
): () => Promise<EarlierVersions | undefined> {
  const { testSet, rules } = candidate;
  const after = (memory: Memory | undefined, next: Memory, commit: string): Memory => {
    const named = next.versions.map((version) => ({ ...version, commit: commit.slice(0, 7) }));
    // A baseline file of several versions is a memory in itself.
    if (next.versions.length > 1) return next;
    return memory ? remember(testSet, rules, memory, named[0]) : memoryOf(named);
  };

  async function replay(): Promise<EarlierVersions | undefined> {
    const bytes = bytesOf({ ...loaded.files, predicted: files.length > 0 ? files : loaded.files.predicted });
    const committed = await committedVersions(host, reader, { tip, bytes, paths });
    if (!committed) return undefined;
    const points: HistoryPoint[] = [];
    let memory: Memory | undefined;
    for (const version of committed) {
      let next = atTip;
      if (version !== committed.at(-1)) {
        const own = await findAll(version.files, version.reader.predicted);
        const opened = own.length > 0 ? await openOrExplain(own, version.reader, loaded, version.files) : undefined;
        if (!opened || 'unusable' in opened || opened.held.compared === 0) continue;
        next = memoryIn(candidate, opened);
      }
      points.push(pointOf(version, next));
      memory = after(memory, next, version.commit);
    }
    const isOnlyTip = !memory || (memory.versions.length === 1 && areAlike(memory.versions[0], atTip.latest));
    return { memory: !memory || isOnlyTip ? atTip : { versions: memory.versions, latest: atTip.latest }, points };
  }

  return once(replay);
}
