import type { HistoryPoint } from '../report/history-tables.js';
import type { Result, SuiteResult } from '../result/result.js';
import type { ComparedBaseline } from './check/suite-result.js';
import type { LoadedSuite } from './load.js';
import type { Plan, PlannedSuite } from './setup/suites.js';

/** A suite's result, with the data behind it for the reports that draw documents. */
export interface Outcome {
  suite: PlannedSuite;
  result: SuiteResult;
  loaded?: LoadedSuite | undefined;
  compared?: ComparedBaseline | undefined;
  /** The baseline's scores over its last versions, oldest first. */
  history(): Promise<HistoryPoint[]>;
}

export interface PlanOutcome {
  plan: Plan;
  outcomes: Outcome[];
  result: Result;
}
