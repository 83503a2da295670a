export { decodeText } from './decode-text';
export { TABLE_LIMITS, type TableLimits } from './limits';
export { readList, readTable, type Table, type TableRow } from './read-table';
export { UnreadableFile } from './unreadable-file';
export { writeCsv, type CsvValue } from './write-csv';
