// Masses as letters: numbers in base 26 whose last digit is lower case. Most take one byte, where JSON takes two or three.
const BASE = 26;
const [UPPER, LOWER] = ['A'.charCodeAt(0), 'a'.charCodeAt(0)];
const MOST_LETTERS = 7;
const decoder = new TextDecoder();
let codes = new Uint8Array(0);
function write(value, zero, at) {
    const next = value >= BASE ? write(Math.floor(value / BASE), UPPER, at) : at;
    codes[next] = zero + (value % BASE);
    return next + 1;
}
export function lettersOf(ends) {
    if (codes.length < MOST_LETTERS * ends.length)
        codes = new Uint8Array(MOST_LETTERS * ends.length);
    let count = 0;
    for (let at = 0; at < ends.length; at++)
        count = write(at > 0 ? ends[at] - ends[at - 1] : ends[0], LOWER, count);
    return decoder.decode(codes.subarray(0, count));
}
export function endsOfLetters(letters) {
    const ends = [];
    for (let at = 0, end = 0, mass = 0; at < letters.length; at++) {
        const code = letters.charCodeAt(at);
        mass = mass * BASE + code - (code < LOWER ? UPPER : LOWER);
        if (code < LOWER)
            continue;
        ends.push((end += mass));
        mass = 0;
    }
    return ends;
}
