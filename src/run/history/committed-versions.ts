import type { Commit } from '../../sources/commit.js';
import { type FileVersion, lastVersions } from '../../sources/versions.js';
import type { Host } from '../host.js';
import { readerAt } from '../lookup/find-baseline.js';
import { configPaths, type PlannedSuite } from '../setup/suites.js';

const MOST_VERSIONS = 200;
/** Every version has to be downloaded, read and scored, so large predictions have a shorter memory. */
const MOST_BYTES = 100_000_000;

/** One committed version of a suite's predictions, with the settings that read it then. */
export interface CommittedVersion extends FileVersion {
  reader: PlannedSuite;
}

export interface Lookback {
  tip: Commit;
  /** The size of one version, with the gold and the text that it is scored on. */
  bytes: number;
  /** Of a baseline that is kept apart from the predictions. */
  paths?: string[];
}

/** The last versions up to `tip`, oldest first, where `suite` has the paths that apply at `tip`. */
export async function committedVersions(
  host: Host,
  suite: PlannedSuite,
  { tip, bytes, paths = suite.predicted }: Lookback,
): Promise<CommittedVersion[] | undefined> {
  const fromTop = (some: string[]): string[] =>
    some.map((path) => tip.fromTop(path)).filter((path) => !path.startsWith('..'));
  const request = {
    tip: tip.sha,
    patterns: fromTop(paths),
    companions: fromTop([
      ...suite.gold,
      ...(suite.text ?? []),
      ...configPaths(suite.overrides),
      tip.fromHere('.github/workflows'),
    ]),
    most: Math.max(2, Math.min(MOST_VERSIONS, Math.floor(MOST_BYTES / bytes))),
  };
  const versions = await lastVersions(host.workspace.checkout(paths[0]), request);
  if (!versions) return undefined;
  const read: CommittedVersion[] = [];
  for (const version of versions.toReversed()) {
    const reader = await readerAt(host, suite, version.files);
    const named = String(paths) === String(suite.predicted) ? reader.predicted : paths;
    // Git may have followed the file to another name.
    const followed = version.changes.length === 1 ? [tip.fromHere(version.changes[0].path)] : paths;
    read.push({ ...version, reader: { ...reader, predicted: (await version.files.has(named[0])) ? named : followed } });
  }
  return read;
}
