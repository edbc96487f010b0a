import { stringify } from 'yaml';
import { sampleCorpus } from './corpora.js';
import { cli } from './doors.js';
import { startGitHub } from './fake-github.js';
import { folderWith, jsonLines, parseLines, readIn, repositoryWith } from './folders.js';

export const { gold, good, bad } = sampleCorpus(40);

export const SIDES = { gold: 'gold.jsonl', predicted: 'predicted.jsonl' };
export const WITH_FILE = { ...SIDES, baseline: 'baseline.json' };
export const COMMITTED = { 'gold.jsonl': gold, 'predicted.jsonl': good };

/** A fake GitHub whose default branch holds these files. It closes when the test ends. */
export async function hosted({ onTestFinished }, files = COMMITTED, hash = 'sha1') {
  const hub = await startGitHub(repositoryWith(files, 'Start', hash));
  onTestFinished(hub.close);
  return hub;
}

export async function baselineOf(predicted) {
  const folder = folderWith({ 'gold.jsonl': gold, 'predicted.jsonl': predicted });
  await cli(folder, 'baseline', WITH_FILE);
  return readIn(folder, WITH_FILE.baseline);
}

export const apiRequests = (hub) => hub.requests.filter(({ path }) => path.startsWith('/api/'));

/** A workflow file whose one job gives the action these inputs. */
export const workflowWith = (inputs, job = 'gate') => ({
  [`.github/workflows/${job}.yml`]: stringify({
    on: 'pull_request',
    jobs: { [job]: { steps: [{ uses: 'actions/checkout@v7' }, { uses: 'org/seg-eval-action@v1', with: inputs }] } },
  }),
});

/** The good predictions, with the bad ones for these documents. */
export const badIn = (...places) =>
  jsonLines(parseLines(good).map((record, at) => (places.includes(at) ? parseLines(bad)[at] : record)));
