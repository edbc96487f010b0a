import { isDeepStrictEqual } from 'node:util';
import { RULE_SETTINGS } from '../../settings/schema.js';
import type { PlannedSuite } from './suites.js';

export const editedRules = (one: PlannedSuite, other: PlannedSuite): string[] => [
  ...RULE_SETTINGS.filter((key) => !isDeepStrictEqual(one[key], other[key])),
  ...(!one.vocabulary === !other.vocabulary ? [] : ['vocabulary']),
];

/** One suite's files under another's rules. A vocabulary is a file, and also what adds two metrics. */
export const underRulesOf = (files: PlannedSuite, rules: PlannedSuite): PlannedSuite => ({
  ...files,
  ...Object.fromEntries(RULE_SETTINGS.map((key) => [key, rules[key]])),
  vocabulary: rules.vocabulary && (files.vocabulary ?? rules.vocabulary),
});
