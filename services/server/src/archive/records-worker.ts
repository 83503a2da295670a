import { serveCapped } from '../platform/capped-work';
import { splitRecords } from './split-records';

const work = ({ file, most, encoding }: { file: Uint8Array; most: number; encoding?: string }) =>
  splitRecords(file, most, encoding);
export type RecordsWork = typeof work;

serveCapped(work);
