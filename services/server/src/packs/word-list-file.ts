import type { WordList } from '@tradecraft/contracts';
import type { WordListOptions } from '@tradecraft/packs';
import { render } from '../platform/i18n';
import { readCapped } from '../platform/read-capped';
import type { WordListWork } from './word-list-worker';

export const unreadList = (problem: string): WordList => ({
  words: [],
  duplicates: [],
  problems: [problem],
  ignored: [],
  leftOut: [],
});

export async function readWordListFile(file: Uint8Array, options: WordListOptions): Promise<WordList> {
  const list = await readCapped<WordListWork>(new URL('./word-list-worker.js', import.meta.url), {
    file,
    options,
  });
  return 'unreadable' in list
    ? unreadList(render(list.unreadable))
    : { ...list, problems: list.problems.map(render) };
}
