import { sampleCorpus } from './corpora.js';
import { cli } from './doors.js';
import { startGitHub } from './fake-github.js';
import { folderWith, readIn, repositoryWith } from './folders.js';

export const { gold, good, bad } = sampleCorpus(40);

export const SIDES = { gold: 'gold.jsonl', predicted: 'predicted.jsonl' };
export const WITH_FILE = { ...SIDES, baseline: 'baseline.json' };
export const COMMITTED = { 'gold.jsonl': gold, 'predicted.jsonl': good };

/** A fake GitHub whose default branch holds these files. It closes when the test ends. */
export async function hosted({ onTestFinished }, files = COMMITTED) {
  const hub = await startGitHub(repositoryWith(files));
  onTestFinished(hub.close);
  return hub;
}

export async function baselineOf(predicted) {
  const folder = folderWith({ 'gold.jsonl': gold, 'predicted.jsonl': predicted });
  await cli(folder, 'baseline', WITH_FILE);
  return readIn(folder, WITH_FILE.baseline);
}

export const apiRequests = (hub) => hub.requests.filter(({ path }) => path.startsWith('/api/'));
