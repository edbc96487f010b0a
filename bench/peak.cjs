// Preloaded into a measured process, to report its peak memory in kilobytes.
process.on('exit', () => require('node:fs').writeSync(2, `\npeak ${process.resourceUsage().maxRSS}\n`));
