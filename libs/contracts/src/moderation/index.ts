export * from './audit';
export * from './cases';
export * from './precedents';
export * from './staff';
export * from './hidden-topic';
