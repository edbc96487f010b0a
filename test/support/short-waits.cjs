// Loaded before the action, so that a test does not sit through the action's pauses between requests.
const timers = require('node:timers/promises');

const { setTimeout: sleep } = timers;
timers.setTimeout = (milliseconds, ...rest) => sleep(milliseconds / 100, ...rest);
