export const WINDOW_RULES = ['auto', 'half-up', 'nltk'] as const;
export type WindowRule = (typeof WINDOW_RULES)[number] | number;

export const AVERAGES = ['macro', 'micro'] as const;
export type Average = (typeof AVERAGES)[number];

export interface MetricOptions {
  window: WindowRule;
  /** How many units off a boundary may be and still be near: the papers' n_t minus 1. */
  nearMiss: number;
  countEdge: boolean;
  /** How many milliseconds off a time may be and still be near. */
  collar: number;
  /** The step of the grid on which times are gaps, in milliseconds. */
  timeStep: number;
  /** How many code points of chunks a search returns for a question. */
  budget: number;
}

export const DEFAULT_OPTIONS: MetricOptions = {
  window: 'auto',
  nearMiss: 1,
  countEdge: false,
  collar: 3000,
  timeStep: 6000,
  budget: 4000,
};
