import { v5 } from 'uuid';

// Derived ids are stored in the log, so this never changes.
const NAMESPACE = '6f1d0c52-8b7e-4a39-9d44-3c5a2e7b91f0';

/** The same parts always give the same UUID, so a command that is issued twice runs once. */
export const deriveId = (...parts: string[]): string => v5(JSON.stringify(parts), NAMESPACE);
