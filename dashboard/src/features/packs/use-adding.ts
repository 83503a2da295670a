import type { DraftCard, FileAccount, FileQuery, PackPreview } from '@tradecraft/contracts';
import { useState } from 'react';
import { request } from '../../api';
import { t } from '../../i18n';
import { requirePerson } from '../../ui';
import { captionFrom, scaledDown } from './picture-file';
import type { KeptDraft } from './use-kept-draft';

interface Reading extends Partial<PackPreview>, Partial<FileAccount> {
  cards: DraftCard[];
  file?: Blob;
}

/** What came of the latest addition. Its `cards` are those that were new. */
export type Findings = Reading & Pick<PackPreview, 'duplicates' | 'problems'>;

const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

/** Adds cards to a draft. The server reads and merges all that is added. */
export function useAdding({ current, change }: KeptDraft) {
  const [findings, setFindings] = useState<Findings | null>(null);
  const [progress, setProgress] = useState<string | null>(null);

  async function add(
    read: () => Promise<Reading>,
    replaced: DraftCard[] = [],
  ): Promise<Findings | undefined> {
    if (!(await requirePerson())) return undefined;
    setProgress(t('packs.add.reading'));
    const found = await read()
      .then((reading) => merge(reading, replaced))
      .catch((error: unknown): Findings => ({ cards: [], duplicates: [], problems: [messageOf(error)] }));
    setFindings(found);
    setProgress(null);
    return found;
  }

  async function merge(reading: Reading, replaced: DraftCard[]): Promise<Findings> {
    const { kind, language, cards } = current();
    const gone = new Set(replaced.map(({ word }) => word));
    const before = cards.filter(({ word }) => !gone.has(word));
    const merged = await request('POST /packs/previews', {
      body: { kind, language, cards: [...before, ...reading.cards] },
    });
    change({ cards: merged.cards });
    return {
      ...reading,
      cards: merged.cards.slice(before.length),
      duplicates: [...new Set([...(reading.duplicates ?? []), ...merged.duplicates])],
      problems: [...(reading.problems ?? []), ...merged.problems],
    };
  }

  async function readWords(body: Blob, choices: FileQuery): Promise<Reading> {
    const query = { ...choices, language: current().language };
    const { words, ...found } = await request('POST /packs/word-lists', { query, body });
    return { ...found, cards: words.map((word) => ({ word })) };
  }

  async function upload(files: File[], captioned: boolean): Promise<Reading> {
    const reading = { cards: [] as DraftCard[], problems: [] as string[] };
    for (const [index, file] of files.entries()) {
      setProgress(t('packs.add.uploading', { number: index + 1, total: files.length }));
      try {
        const { picture } = await request('POST /pictures', { body: await scaledDown(file) });
        reading.cards.push({ picture, word: captioned ? captionFrom(file.name) : undefined });
      } catch (error) {
        reading.problems.push(t('packs.add.fileProblem', { file: file.name, problem: messageOf(error) }));
      }
    }
    return reading;
  }

  return {
    findings,
    progress,
    addTyped: async () => {
      const found = await add(() => readWords(new Blob([current().text]), { encoding: 'utf-8' }));
      if (found?.problems.length === 0) change({ text: '' });
      return found;
    },
    /** To read a file in another way, give the cards of its last reading as `replaced`. */
    addFile: (file: Blob, choices: FileQuery = {}, replaced?: DraftCard[]) =>
      add(async () => ({ ...(await readWords(file, choices)), file }), replaced),
    addLeftOut: (word: string, earlier: Findings) => {
      const card = { word };
      const leftOut = earlier.leftOut?.filter(({ text }) => text !== word);
      change({ cards: [...current().cards.filter((other) => other.word !== word), card] });
      setFindings({ ...earlier, leftOut, cards: [...earlier.cards, card] });
    },
    addPictures: (files: File[], captioned: boolean) => add(() => upload(files, captioned)),
    addPack: (id: string) => add(() => request('GET /packs/:id', { params: { id } })),
  };
}

export type Adding = ReturnType<typeof useAdding>;
