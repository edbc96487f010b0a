import { isDeepStrictEqual } from 'node:util';
import type { SuiteSettings } from '../../settings/schema.js';
import type { PlannedSuite } from './suites.js';

/** The settings that decide a verdict. All others say where one commit's files are, and how they are written. */
const RULES = [
  'metrics',
  'tolerance',
  'limits',
  'window',
  'near-miss',
  'collar',
  'budget',
  'time-step',
  'average',
  'count-edge',
  'group-by',
  'on-invalid',
  'baseline-ref',
] as const satisfies (keyof SuiteSettings)[];

export const editedRules = (one: PlannedSuite, other: PlannedSuite): string[] => [
  ...RULES.filter((key) => !isDeepStrictEqual(one[key], other[key])),
  ...(!one.vocabulary === !other.vocabulary ? [] : ['vocabulary']),
];

/** One suite's files under another's rules. A vocabulary is a file, and also what adds two metrics. */
export const underRulesOf = (files: PlannedSuite, rules: PlannedSuite): PlannedSuite => ({
  ...files,
  ...Object.fromEntries(RULES.map((key) => [key, rules[key]])),
  vocabulary: rules.vocabulary && (files.vocabulary ?? rules.vocabulary),
});
