export { decodeText } from './decode-text';
export { TABLE_LIMITS, type TableLimits } from './limits';
export { readList, readTable, type Table } from './read-table';
export type { TableRow } from './rows';
export { UnreadableFile } from './unreadable-file';
export { writeCsv, type CsvValue } from './write-csv';
