export * from './parts';
export * from './route';
export * from './table';
