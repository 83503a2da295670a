export * from './cases';
export * from './client';
export * from './clock';
export * from './game';
export * from './me';
export * from './queries';
export * from './topics';
export * from './uuid';
