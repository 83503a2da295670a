export * from './clue-rules';
