export * from './constants';
export * from './inbox';
export * from './settings';
export * from './webhooks';
