export { findEmbeddedPostgres } from './address';
export { DataFolderInUse, startEmbeddedPostgres, type EmbeddedPostgres } from './start';
