export const pack = ({ ends, types }) => (types ? { ends, types } : ends);
export const unpack = (packed) => (Array.isArray(packed) ? { ends: packed } : packed);
/** The baseline is the same as the prediction. */
export const SAME = 1;
export const UNCOMPARED = 0;
