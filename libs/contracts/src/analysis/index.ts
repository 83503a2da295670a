export * from './analysis';
export * from './constants';
export * from './puzzles';
