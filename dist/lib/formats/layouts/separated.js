import { eachLine } from '../lines.js';
import { SectionBuilder } from '../sections.js';
/** A sentence a line, with separator lines between segments. */
const separatedBy = (isSeparator, ignored) => ({
    read(text, { unit }) {
        const builder = new SectionBuilder(unit ?? 'line');
        eachLine(text, (padded) => {
            const line = padded.trim();
            if (isSeparator(line))
                builder.cut();
            else if (line !== '' && line !== ignored)
                builder.add(line);
        });
        const document = builder.finish();
        return document ? [{ ...document, line: 1 }] : [];
    },
});
export const choi = { ...separatedBy((line) => line === '=========='), signature: /^[^\S\n]*={10}[^\S\n]*$/m };
export const wiki = {
    ...separatedBy((line) => line.startsWith('========,'), '***LIST***.'),
    signature: /^[^\S\n]*={8},\d+,/m,
};
export const paragraphs = separatedBy((line) => line === '');
