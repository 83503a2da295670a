export * from './constants';
export * from './requests';
export * from './views';
