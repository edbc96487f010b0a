// Preloaded into a measured process, to report its peak memory in kilobytes.
const { existsSync, readFileSync, writeSync } = require('node:fs');

// On Linux, maxRSS starts from the parent's size.
const STATUS = '/proc/self/status';
const peak = () =>
  existsSync(STATUS) ? /VmHWM:\s*(\d+)/.exec(readFileSync(STATUS, 'utf8'))[1] : process.resourceUsage().maxRSS;
process.on('exit', () => writeSync(2, `\npeak ${peak()}\n`));
