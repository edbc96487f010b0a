// A pull request as most users have it: committed predictions with a long history, in a checkout one commit deep.
import { asJsonLines, predict, randomGold, seeded } from '../test/support/corpora.js';
import { ACTION, runnerEnv } from '../test/support/doors.js';
import { pullRequest } from '../test/support/events.js';
import { startGitHub } from '../test/support/fake-github.js';
import { commit, git, jsonLines, repositoryWith, writeFiles } from '../test/support/folders.js';
import { node } from './measure.js';
import { questions } from './questions.js';

const OTHER_COMMITS = 4;

/** Gold, and a function that gives the predictions of one more retrain of equal quality. */
export function retrains(count, seed, languages = 0) {
  const random = seeded(seed);
  const gold = Array.from({ length: count }, () => randomGold(random));
  const records = gold.map((masses, at) => ({
    id: `doc-${at}`,
    masses,
    ...(languages && { lang: `l${at % languages}` }),
  }));
  return {
    files: { 'data/gold.jsonl': jsonLines(records) },
    next: () => asJsonLines(gold.map((masses) => predict(masses, random, 0.2))),
  };
}

/** Questions on 2 MB of text. Each version of the chunker loses another few chunks. */
export function rechunkings(count, seed) {
  const { 'predicted.jsonl': chunks, ...given } = questions(seed, { bytes: 2e6, texts: 20, count, passages: 'quotes' });
  const random = seeded(seed);
  return {
    files: Object.fromEntries(Object.entries(given).map(([name, text]) => [`data/${name}`, text])),
    settings: 'text: data/texts\n',
    next: () =>
      `${chunks
        .trimEnd()
        .split('\n')
        .filter(() => random() > 0.02)
        .join('\n')}\n`,
  };
}

/** A repository with this many merged versions of the predictions, and one more in its work tree. */
export function history({ files, settings = '', next }, versions) {
  const config = `gold: data/gold.jsonl\npredicted: data/predicted.jsonl\n${settings}`;
  const repository = repositoryWith({ ...files, 'seg-eval.yml': config });
  for (let version = 0; version < versions; version++) {
    commit(repository, { 'data/predicted.jsonl': next() });
    for (let other = 0; other < OTHER_COMMITS; other++) commit(repository, { 'notes.md': `${version}.${other}` });
  }
  // A server keeps its objects packed, and would otherwise pack them for each fetch.
  git(repository, 'gc', '--quiet');
  // The server's search for smaller deltas is not the action's work, but here it would run on the same cores.
  git(repository, 'config', 'pack.window', '0');
  return { repository, offer: () => writeFiles(repository, { 'data/predicted.jsonl': next() }) };
}

/** The action's run on a pull request that changes these files. The verdict may be either, so it may not fail the job. */
export async function actionOn(repository, files) {
  const hub = await startGitHub(repository);
  const job = pullRequest(hub, files);
  const env = runnerEnv(hub, { ...job, inputs: { 'fail-on-regression': false } });
  return { close: hub.close, run: { ...node(job.workspace, ACTION), env } };
}
