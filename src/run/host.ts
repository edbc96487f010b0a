import type { Layer } from '../settings/validate.js';
import type { Commit } from '../sources/commit.js';
import type { Workspace } from '../sources/workspace.js';
import type { Progress } from './load.js';
import type { Setup } from './setup/suites.js';

/** A pull request that carries the label. */
export interface LabelledChange {
  /** Its head when the label was last applied, where that can be told. */
  labelled: Commit | undefined;
  /** The heads that were pushed after that, oldest first. */
  pushedSince: Commit[];
  head: Commit;
  /** All that the run judges came from this pull request, and no other. */
  isAlone: boolean;
  /** In a merge queue, it is the entry under test and not one ahead. */
  isOwn: boolean;
}

/** A change on its way into a branch. */
export interface Review {
  label: string;
  labelledChanges(path: string): Promise<LabelledChange[]>;
  /** In a merge queue, the entry ahead. */
  entryAhead(path: string): Commit | undefined;
  /** How the gate was set up before the change. */
  baseSetup(): Promise<Setup | undefined>;
}

/** The steps that run the gate. */
export interface Workflows {
  /** The inputs that a commit's workflows give to this step. Nothing if the step was added since. */
  inputsAt(commit: Commit): Promise<Layer | undefined>;
  useActionAt(commit: Commit): Promise<boolean>;
}

/** What the pipeline asks of the door that runs it. Each is asked only when needed, since some cost requests. */
export interface Host {
  workspace: Workspace;
  /** The commit named by `ref`, or else the event's base, in the repository that holds `path`. Nothing if none applies. */
  baseCommit(path: string, ref: string | undefined): Promise<Commit | undefined>;
  /** The commit under test, in the repository that holds `path`. */
  headCommit(path: string): Promise<Commit | undefined>;
  workflows?: Workflows;
  review?: Review | undefined;
  /** The user has plainly said that having no baseline is no error. */
  toleratesNoBaseline?: boolean;
  /** This run rewrites the baseline file, if the check allows. */
  updatesBaseline?: boolean;
  progress?: Progress | undefined;
}

/** The commit under test holds some of these files. */
export async function isCommitted(host: Host, patterns: string[]): Promise<boolean> {
  const head = await host.headCommit(patterns[0]);
  for (const pattern of patterns) if (await head?.has(pattern)) return true;
  return false;
}
