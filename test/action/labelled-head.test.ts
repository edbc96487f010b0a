import { expect, test } from 'vitest';
import { labelledHead } from '../../src/action/labelled-head.js';
import { action } from '../support/doors.js';
import { pullRequest, pushToPull } from '../support/events.js';
import { bad, baselineOf, COMMITTED, good, hosted, WITH_FILE } from '../support/scenario.js';

const ACCEPT = 'accept-regression';
const at = (minute) => `2027-01-01T00:0${minute}:00Z`;
const event = (kind, name, minute) => ({ event: kind, label: { name }, created_at: at(minute) });
const ownPull = { head: { sha: 'c' }, updated_at: at(5) };

/** The heads a, b and c were pushed at minutes 1, 3 and 5. */
const RECORDS = {
  payload: { action: 'synchronize', pull_request: ownPull },
  head: 'c',
  events: [event('labeled', ACCEPT, 2)],
  pushes: ['c', 'b', 'a'].map((after, place) => ({ after, timestamp: at(5 - 2 * place) })),
};
const found = (records) => labelledHead(ACCEPT, { ...RECORDS, ...records });
const andThen = (later) => ({ events: [...RECORDS.events, later] });
const startedBy = (action, name) => ({ payload: { action, label: { name }, pull_request: ownPull } });

test('a label covers the head of its time, and later pushes come oldest first', () => {
  expect(found({})).toEqual({ labelled: 'a', pushedSince: ['b', 'c'] });
});

test.each([
  ['another label among the events', andThen(event('labeled', 'documentation', 6))],
  ['a run that another label started', startedBy('labeled', 'documentation')],
  ['a removal among the events', andThen(event('unlabeled', ACCEPT, 6))],
  ['a run that a removal started', startedBy('unlabeled', ACCEPT)],
])('%s does not renew it', (_, records) => expect(found(records).labelled).toBe('a'));

test.each([
  ['among the events', andThen(event('labeled', 'Accept-Regression', 6))],
  ['in the payload', startedBy('labeled', ACCEPT)],
])('applying it again %s does', (_, records) => expect(found(records)).toEqual({ labelled: 'c', pushedSince: [] }));

test('a push in the same second as the label is not covered', () => {
  expect(found({ events: [event('labeled', ACCEPT, 3)] }).labelled).toBe('a');
});

test('the deletion of the branch is no head', () => {
  const pushes = [{ after: '0'.repeat(40), timestamp: at(7) }, ...RECORDS.pushes];
  expect(found({ pushes }).pushedSince).toEqual(['b', 'c']);
});

test.each([
  ['before the event', {}, undefined],
  ['after the event', andThen(event('labeled', ACCEPT, 6)), 'c'],
  ['after the event and a newer push', { ...andThen(event('labeled', ACCEPT, 6)), head: 'd' }, undefined],
  ['before a merge queue took it', { payload: { merge_group: {} } }, 'c'],
])('without a list of pushes, a label applied %s', (_, records, labelled) => {
  expect(found({ ...records, pushes: [] }).labelled).toBe(labelled);
});

test('the action lets a label cover a push of the baseline alone, when more pushes follow', async (context) => {
  const [before, after] = await Promise.all([good, bad].map(baselineOf));
  const hub = await hosted(context, { ...COMMITTED, 'baseline.json': before });
  pushToPull(hub, { 'predicted.jsonl': bad }, [ACCEPT]);
  pushToPull(hub, { 'baseline.json': after });
  expect((await action(hub, pullRequest(hub, { 'notes.md': 'x' }), WITH_FILE)).status).toBe('accepted');
});
