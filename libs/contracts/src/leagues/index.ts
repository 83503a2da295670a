export * from './constants';
export * from './league';
export * from './presets';
export * from './teams';
