export * from './commands';
export * from './constants';
export * from './fixture-title';
export * from './match';
export * from './plan';
export * from './refusals';
export * from './standings';
export * from './tournament';
