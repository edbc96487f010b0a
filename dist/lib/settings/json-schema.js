import * as z from 'zod/mini';
import { CONFIG_SHAPE, suiteSchema } from './schema.js';
import { about } from './values.js';
function describedObject(shape) {
    const schema = z.toJSONSchema(z.strictObject(shape), {
        io: 'input',
        target: 'draft-7',
        override({ zodSchema, jsonSchema }) {
            if (about.has(zodSchema))
                jsonSchema.description = about.get(zodSchema)?.description;
        },
    });
    return { ...schema };
}
/** The config file's JSON Schema, from which editors offer completion. */
export function configJsonSchema() {
    const top = describedObject(CONFIG_SHAPE);
    const suites = {
        description: 'Several evaluations in one run, by name. Each overrides the settings above.',
        type: 'object',
        additionalProperties: { ...describedObject(suiteSchema.shape), $schema: undefined },
    };
    return `${JSON.stringify({ title: 'seg-eval.yml', ...top, properties: { ...top.properties, suites } }, null, 2)}\n`;
}
