export { ENGLISH } from './en';
export * from './language';
export * from './message';
