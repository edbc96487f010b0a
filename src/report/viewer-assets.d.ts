// `npm run bundle` writes this module from src/viewer, so that the report can hold its own script and style.
export declare const script: string;
export declare const style: string;
/** The script's SHA-256 in base64, by which the report's content security policy lets it alone run. */
export declare const scriptHash: string;
