export { CATALOGUES } from './catalogues';
export { ENGLISH } from './en';
export { english } from './english';
export * from './language';
export * from './languages';
export * from './message';
export * from './twins';
