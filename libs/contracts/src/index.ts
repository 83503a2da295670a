// Plain constants sit in files without zod, so that a page can use them without loading it.
export * from './clue-rules';
export * from './common';
export * from './games/chat';
export * from './games/commands';
export * from './games/deal';
export * from './games/deal-preimage';
export * from './games/modes';
export * from './games/refusals';
export * from './games/replay';
export * from './games/requests';
export * from './games/ruleset';
export * from './games/ruleset-presets';
export * from './games/view';
export * from './leagues';
export * from './limits';
export * from './people';
export * from './socket';
