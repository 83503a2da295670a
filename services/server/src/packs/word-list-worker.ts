import { readWordList, type WordListOptions } from '@tradecraft/packs';
import { serveCapped } from '../platform/capped-work';

const work = ({ file, options }: { file: Uint8Array; options: WordListOptions }) =>
  readWordList(file, options);
export type WordListWork = typeof work;

serveCapped(work);
