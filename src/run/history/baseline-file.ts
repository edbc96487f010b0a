import { recordedBasis, recordedScores } from '../../baseline/file.js';
import { messageOf, SegEvalError } from '../../model/errors.js';
import type { HistoryPoint } from '../../report/history-tables.js';
import type { Checkout } from '../../sources/checkout.js';
import { FetchedStore } from '../../sources/fetched-store.js';
import type { Git } from '../../sources/git.js';
import { pointerIn } from '../../sources/lfs.js';
import { pathFrom } from '../../sources/names.js';
import { type Revision, revisionsOf } from '../../sources/versions.js';
import type { Workspace } from '../../sources/workspace.js';
import { quote } from '../../support/wording.js';

const HEADER_BYTES = 16_384;

interface Version extends Omit<Revision, 'changes'> {
  blob: string;
  /** Absent while the blob is not on this machine. */
  header: Buffer | undefined;
}

function headerOf(git: Git, blob: string): Buffer | undefined {
  try {
    return git.bytes(['cat-file', 'blob', blob], { mostBytes: HEADER_BYTES });
  } catch {
    return undefined;
  }
}

/** Oldest first. */
const versionsOf = ({ git }: Checkout, file: string, most?: number): Version[] =>
  (revisionsOf(git, 'HEAD', [pathFrom(git.directory, file)], true) ?? [])
    .slice(0, most)
    .flatMap(({ changes: [change], ...revision }) =>
      change?.blob ? [{ ...revision, blob: change.blob, header: headerOf(git, change.blob) }] : [],
    )
    .reverse();

/** Gets the versions that a partial clone lacks. */
function completed(checkout: Checkout, versions: Version[]): Version[] {
  const missing = versions.flatMap(({ blob, header }) => (header ? [] : blob));
  const remote = missing.length > 0 && checkout.remotes().at(-1);
  if (!remote) return versions;
  const git = new FetchedStore(remote, versions[0].commit).holding(missing);
  return versions.map((version) => ({ ...version, header: version.header ?? headerOf(git, version.blob) }));
}

const pointsOf = ({ largeFiles }: Checkout, versions: Version[]): HistoryPoint[] =>
  versions.flatMap(({ commit, date, subject, header }) => {
    const pointer = header && pointerIn(header);
    const bytes = pointer ? largeFiles.read(pointer) : header;
    const text = bytes?.toString('utf8', 0, HEADER_BYTES) ?? '';
    const scores = recordedScores(text);
    return scores ? [{ commit, date, subject, scores, basis: recordedBasis(text) }] : [];
  });

/** The scores in a baseline file's last versions, for a report. It downloads nothing from LFS, whose traffic is billed. */
export function readHistory(workspace: Workspace, path: string, most: number): HistoryPoint[] {
  const checkout = workspace.checkout(path);
  const versions = versionsOf(checkout, workspace.absolute(path), most);
  try {
    return pointsOf(checkout, completed(checkout, versions));
  } catch {
    // A chart is no reason to lose the verdict.
    return pointsOf(checkout, versions);
  }
}

/** The scores in every committed version of a baseline file. */
export function requireHistory(workspace: Workspace, path: string): HistoryPoint[] {
  const checkout = workspace.checkout(path);
  checkout.git.throwIfRefused();
  let versions = versionsOf(checkout, workspace.absolute(path));
  try {
    versions = completed(checkout, versions);
  } catch (error) {
    const message = `Has versions that this partial clone cannot fetch (${quote(messageOf(error))}). Check that \`origin\` can be reached.`;
    throw new SegEvalError({ file: path, message });
  }
  const pointers = versions.map(({ header }) => header && pointerIn(header));
  checkout.largeFiles.download(pointers, path);
  const points = pointsOf(checkout, versions);
  if (points.length > 0) return points;
  throw new SegEvalError({
    file: path,
    message: 'Has no committed version that is a baseline file. Commit one, or correct `baseline`.',
  });
}
