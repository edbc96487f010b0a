import { RELEASE } from '../core/release.js';
const GRAVEST_FIRST = ['error', 'failed', 'accepted', 'no-baseline', 'passed'];
export const gravestFirst = (suites) => suites.toSorted((a, b) => GRAVEST_FIRST.indexOf(a.status) - GRAVEST_FIRST.indexOf(b.status));
export const resultOf = (suites, run) => ({
    version: 1,
    status: gravestFirst(suites)[0].status,
    suites,
    run: { ...run, release: RELEASE },
});
export const emptySuite = (name, errors = []) => ({
    name,
    status: errors.length > 0 ? 'error' : 'no-baseline',
    documentCount: 0,
    notices: [],
    metrics: {},
    failures: [],
    errors,
    advice: [],
    settings: {},
});
export const metricsOf = ({ metrics }) => Object.entries(metrics);
export const breaksLimit = (suite) => metricsOf(suite).some(([, { limits }]) => limits.some(({ met }) => !met));
export const failsComparison = (suite) => suite.failures.length > 0 || metricsOf(suite).some(([, { verdict }]) => verdict === 'regressed');
