import { SegEvalError } from '../core/errors.js';
export const formatSetting = ({ side }) => (side ? `${side}-format` : 'format');
export const fieldSetting = ({ side }) => (side ? `${side}-field` : 'field');
export const inDoubt = (file, options, found, choices) => new SegEvalError({
    file,
    message: `${found} Set \`${formatSetting(options)}\` to ${choices.map((name) => `\`${name}\``).join(' or ')}.`,
});
