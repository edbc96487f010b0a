// Tells from GitHub's records which commit a label was applied to. It makes no request.
import type { Payload } from './event.js';
import type { IssueEvent, Push } from './replies.js';

export const isLabel = (label: { name: string } | null | undefined, name: string): boolean =>
  label?.name.toLowerCase() === name.toLowerCase();

/** Whether applying this label started the run. The payload then names the commit, and no record is needed. */
export const isStartedByLabel = (payload: Payload, label: string): boolean =>
  payload.pull_request !== undefined && payload.action === 'labeled' && isLabel(payload.label, label);

/** When the label was last applied, in milliseconds. Nothing if the events do not list that. */
export function timeOfLabel(events: IssueEvent[], label: string): number | undefined {
  const applications = events.filter((each) => each.event === 'labeled' && isLabel(each.label, label));
  return applications.length > 0 ? Math.max(...applications.map((each) => Date.parse(each.created_at))) : undefined;
}

export interface LabelRecords {
  payload: Payload;
  /** The pull request's head now, which may be newer than the payload's. */
  head: string;
  events: IssueEvent[];
  /** Newest first. The list is empty for a fork that is private or deleted. */
  pushes: Push[];
}

export interface LabelledHead {
  /** The pull request's head when the label was last applied, or nothing if the records do not tell. */
  labelled: string | undefined;
  /** The heads that were pushed after that, oldest first. */
  pushedSince: string[];
}

/** This goes by the times of pushes, since a commit's own date is whatever its author chose. */
export function labelledHead(label: string, { payload, head, events, pushes }: LabelRecords): LabelledHead {
  const own = payload.pull_request;
  if (isStartedByLabel(payload, label)) return { labelled: own?.head.sha, pushedSince: [] };
  const time = timeOfLabel(events, label) ?? 0;
  // A deletion of the branch is listed as a push of all zeros.
  const heads = pushes.filter(({ after }) => !/^0+$/.test(after));
  const at = heads.findIndex(({ timestamp }) => Date.parse(timestamp) < time);
  if (at >= 0) {
    const later = heads.slice(0, at).map(({ after }) => after);
    return { labelled: heads[at].after, pushedSince: later.reverse() };
  }
  const wasAppliedAfterThisEvent = own?.head.sha === head && time > Date.parse(own.updated_at ?? '');
  // A merge queue admits only a head whose own check has passed.
  return { labelled: wasAppliedAfterThisEvent || payload.merge_group ? head : undefined, pushedSince: [] };
}
