import { METRIC_IDS, type MetricId } from '../metrics/registry.js';
import { valueText } from '../result/numbers.js';
import { shortened } from '../support/wording.js';
import type { Block } from './outline-blocks.js';
import { labelOf } from './scores.js';

/** One committed version of a baseline file. */
export interface HistoryPoint {
  commit: string;
  date: string;
  subject: string;
  /** As recorded then, against the gold and settings of that time. */
  scores: Partial<Record<MetricId, number>>;
  /** Differs between versions whose gold or settings differ, so that their scores cannot be compared. */
  basis?: string;
}

/** The points in stretches that can be compared. */
export function stretchesOf<Point extends HistoryPoint>(points: Point[]): Point[][] {
  const starts = points.flatMap(({ basis }, at) => (at === 0 || basis !== points[at - 1].basis ? at : []));
  return starts.map((start, at) => points.slice(start, starts[at + 1]));
}

const BREAK = '┊';

const BARS = '▁▂▃▄▅▆▇█';

/** Each stretch has a scale of its own, or a change of settings would look like a gain. */
function sparkline(values: (number | undefined)[]): string {
  const present = values.filter((value) => value !== undefined);
  const least = Math.min(...present);
  const range = Math.max(...present) - least;
  const bar = (value: number): string =>
    BARS[range > 0 ? Math.round(((value - least) / range) * (BARS.length - 1)) : 3];
  return values.map((value) => (value === undefined ? ' ' : bar(value))).join('');
}

const LONGEST_SPARKLINE = 60;

export function historyTables(points: HistoryPoint[]): Block[] {
  const ids = METRIC_IDS.filter((id) => points.some(({ scores }) => id in scores));
  const recent = points.slice(-LONGEST_SPARKLINE);
  const stretches = stretchesOf(recent);
  const note: Block[] =
    stretches.length > 1
      ? [
          {
            kind: 'footer',
            text: `Gold or the settings changed at each ${BREAK}, so the scores on its two sides cannot be compared. The From column shows the first score after the last ${BREAK}.`,
          },
        ]
      : [];
  const textAt = (point: HistoryPoint | undefined, id: MetricId): string => valueText(id, point?.scores[id] ?? null);
  return [
    {
      kind: 'table',
      header: ['Date', 'Commit', ...ids.map(labelOf), 'Subject'],
      rows: points.map((point) => [
        point.date,
        point.commit.slice(0, 7),
        ...ids.map((id) => textAt(point, id)),
        shortened(point.subject, 50),
      ]),
      numeric: ids.map((_, at) => at + 2),
    },
    {
      kind: 'table',
      header: ['Metric', 'From', 'Trend', 'To'],
      rows: ids.map((id) => [
        labelOf(id),
        textAt(stretches.at(-1)?.[0], id),
        stretches.map((stretch) => sparkline(stretch.map(({ scores }) => scores[id]))).join(BREAK),
        textAt(recent.at(-1), id),
      ]),
      numeric: [1, 3],
    },
    ...note,
  ];
}
