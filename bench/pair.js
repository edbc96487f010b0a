// Prints the seconds that the library takes for Pk, WindowDiff, S and B on one pair: in one call, or in four.
import { b, pk, s, scores, wd } from '../dist/lib/library/metrics.js';

const [calls, gold, predicted] = process.argv.slice(2).map((argument) => JSON.parse(argument));
const metrics = ['pk', 'wd', 's', 'b'];
const score =
  calls === 1
    ? () => scores({ gold, predicted, metrics }).b
    : () => pk({ gold, predicted }) + wd({ gold, predicted }) + s({ gold, predicted }) + b({ gold, predicted });

const ROUNDS = 500_000;
let total = 0;
const started = performance.now();
for (let round = 0; round < ROUNDS; round++) total += score();
console.log(total > 0 ? (performance.now() - started) / 1000 / ROUNDS : Number.NaN);
