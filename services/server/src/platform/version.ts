declare const TRADECRAFT_VERSION: string;

/** The build fills this in from package.json. */
export const VERSION = TRADECRAFT_VERSION;
