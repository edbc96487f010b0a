import { SegEvalError } from '../model/errors.js';
import { RECORD_FORMAT_NAMES } from './decode/encodings/registry.js';
import { LAYOUT_NAMES } from './decode/layouts/registry.js';
export const FORMAT_NAMES = [...new Set([...RECORD_FORMAT_NAMES, ...LAYOUT_NAMES, 'passages'])];
export const formatSetting = ({ side }) => (side ? `${side}-format` : 'format');
export const fieldSetting = ({ side }) => (side ? `${side}-field` : 'field');
export const inDoubt = (file, options, found, choices) => new SegEvalError({
    file,
    message: `${found} Set \`${formatSetting(options)}\` to ${choices.map((name) => `\`${name}\``).join(' or ')}.${options.side === 'gold' && options.sharedFormat ? ' `format` sets both sides.' : ''}`,
});
