export { decodeText } from './decode-text';
export { notATable } from './file-kinds';
export { TABLE_LIMITS } from './limits';
export { accountOf, readTable, type Source } from './read-table';
export { textOfRow, type TableRow } from './rows';
export { UnreadableFile } from './unreadable-file';
export { csvLines, writeCsv, type CsvValue } from './write-csv';
