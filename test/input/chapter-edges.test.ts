import { expect, test } from 'vitest';
import { evaluate, nearRecall } from '../support/library.js';
import { read } from '../support/reading.js';

const readTimes = async (file, text) => (await read(file, text, { format: 'times' }))[0];
const json = (chapters) => JSON.stringify({ chapters });

test.each([
  ['a late first line', 'a.txt', '1:30 Tools\n5:00 Joints\n', [90, 300]],
  ['a first line within the collar', 'a.txt', '0:03 Tools\n5:00 Joints\n', [300]],
  ['a late first cue', 'a.vtt', 'WEBVTT\n\n01:30.000 --> 05:00.000\nTools\n', [90], 300],
  ['a late first interval', 'a.lab', '12.5 40 verse\n40 90 chorus\n', [12.5, 40], 90],
  ['a closing row', 'a.txt', '0.0\tSilence\n40.5\tVerse\n180.2\tSilence\n180.2\tEnd\n', [40.5], 180.2],
  ['a closing row in a table', 'a.csv', 'id,start_time,label\na,0,intro\na,40.5,verse\na,180,end\n', [40.5], 180],
  ['a chapter called End in a description', 'a.txt', '0:00 Intro\n2:00 End\n', [120]],
  ['an interval called end', 'a.lab', '0 170 song\n170 180 end\n', [170], 180],
  [
    'nested cues',
    'a.vtt',
    'WEBVTT\n\n00:00.000 --> 10:00.000\nPart\n\n00:00.000 --> 02:00.000\nOne\n\n02:00.000 --> 04:00.000\nTwo\n',
    [120],
    600,
  ],
  [
    'ticks',
    'a.json',
    json([0, 1].map((at) => ({ time_base: '1/1000000000', start: at * 6e10, end: (at + 1) * 6e10 }))),
    [60],
    120,
  ],
  ['two chapters on a line', 'a.txt', '0:00 A\n2:00 sanding / 4:00 priming\n7:00 B\n', [120, 240, 420]],
  ['the same with the titles first', 'a.txt', 'A 0:00\nSanding 2:00 | Priming 4:00\nB 7:00\n', [120, 240, 420]],
  ['two columns', 'a.txt', '0:00 A\t4:00 C\n2:00 B\t7:00 D\n', [120, 240, 420]],
  ['all on one line', 'a.txt', 'Chapters: 0:00 intro 2:00 sanding 4:00 priming', [120, 240]],
  ['seconds out of order', 'a.json', json([70000, 3500, 100]), [100, 3500, 70000]],
  ['a very long line', 'a.txt', `0:00 ${'A'.repeat(600)}, 2:00 B`, [120]],
  ['several in an item', 'a.json', json(['0:00 A', '2:00 B; 4:00 C']), [120, 240]],
  [
    'times that titles mention',
    'a.txt',
    '0:00 Intro (1:10)\n2:00 Running a 4:30 mile\n7:00 John 3:16 Explained\n9:00 Live at 20:30 CET\n',
    [120, 420, 540],
  ],
  ['corrections below a list of nearly an hour', 'a.txt', '0:00 A\n55:00 B\n\nCorrections:\n1:05 No\n', [3300]],
])('%s', async (_, file, text, times, duration) => {
  expect(await readTimes(file, text)).toEqual({ id: 'a', times, duration });
});

test.each([
  ['a.txt', '0:00 A\n58:00 B\n02:00 C\n07:00 D\n', '0:58:00 to 0:02:00'],
  ['a.txt', '0:00 A\n40:00 B\n\n05:00 C\n', '0:40:00 to 0:05:00'],
  ['a.json', json(['0:00', '58:00', '2:00']), '0:58:00 to 0:02:00'],
  ['a.txt', '0:00:00 A\n23:20:00 B\n\n0:10:00 C\n', '23:20:00 to 0:10:00'],
  ['a.txt', '20:00:00 A\n23:20:00 B\n00:00:00 C\n', '23:20:00 to 0:00:00'],
  ['a.json', json([{ start: '0:00:00' }, { start: '23:20:00' }, { start: '0:10:00' }]), '23:20:00 to 0:10:00'],
])('a clock that starts again is refused in %s: %j', async (file, text, step) => {
  await expect(readTimes(file, text)).rejects.toThrow(`goes back from ${step}`);
});

test.each([
  'Romans 2:28, 3:23 explained',
  'Psalms 2:10, 3:16 and more',
  'Lap times: 3:10 / 3:20',
  'laps of 3:10, 3:20 and 3:30 compared',
  'running a 4:30 mile',
])('the times in the title %j are no chapters', async (title) => {
  expect((await readTimes('a.txt', `0:00 Intro\n2:00 ${title}\n5:00 Close\n`)).times).toEqual([120, 300]);
});

test.each(['John 3:16 Explained', 'Sanding 3:16 Priming', 'Psalm 2:28, 3:16 Prayer', 'Running, 3:16 pace'])(
  'the time in %j could be a chapter or not, and is refused',
  async (title) => {
    await expect(readTimes('a.txt', `0:00 Intro\n2:00 ${title}\n5:00 Close\n`)).rejects.toThrow(
      'has 3:16 in the line of another chapter',
    );
  },
);

test('the collar decides whether the first start is a boundary', () => {
  const predicted = [{ start: 5 }, { start: 60 }];
  const recall = (collar) => nearRecall({ gold: [5, 60], predicted, format: 'times', collar });
  expect([recall(4), recall(5)]).toEqual([1, 0.5]);
});

test.each([
  ['gold states it', { duration: 600 }, {}],
  ['the predictions state it', {}, { duration: 600 }],
  ['they state different ones', { duration: 600 }, { duration: 601, times: [200, 601] }],
])('a time at the duration earns and costs nothing where %s', (_, inGold, inPredicted) => {
  const { metrics } = evaluate({
    gold: [{ id: 'a', times: [100, 200, 600], ...inGold }],
    predicted: [{ id: 'a', times: [200, 600], ...inPredicted }],
  });
  expect([metrics['near-precision'].value, metrics['near-recall'].value]).toEqual([1, 0.5]);
});
