export * from './home';
export * from './season';
