import type {
  DraftCard,
  PackKind,
  PackPreview,
  PackView,
  StoredPicture,
  WordList,
} from '@tradecraft/contracts';
import { useRef, useState } from 'react';
import { api } from '../../api';
import { requirePerson } from '../../ui';
import { captionFrom, scaledDown } from './picture-file';

export type Findings = Pick<PackPreview, 'duplicates' | 'problems'> & { added: number };
type Reading = Partial<PackPreview> & Pick<PackPreview, 'cards'>;

const messageOf = (error: unknown) => (error instanceof Error ? error.message : 'Something went wrong.');

/** The cards of a pack that is being edited. The server reads and merges all that is added. */
export function useDraft(kind: PackKind, initial: DraftCard[]) {
  const [cards, show] = useState(initial);
  const [findings, setFindings] = useState<Findings | null>(null);
  const [progress, setProgress] = useState<string | null>(null);
  // Cards can be edited while an upload runs, and its result joins them as they are by then.
  const latest = useRef(cards);

  function setCards(next: DraftCard[]) {
    latest.current = next;
    show(next);
  }

  /** Gives all the cards, or nothing if there was a problem to look at. */
  async function add(read: () => Promise<Reading>): Promise<DraftCard[] | undefined> {
    if (!(await requirePerson())) return undefined;
    setProgress('Reading…');
    try {
      const { cards: found, duplicates = [], problems = [] } = await read();
      const before = latest.current;
      const merged = await api.post<PackPreview>('/packs/previews', { kind, cards: [...before, ...found] });
      setCards(merged.cards);
      problems.push(...merged.problems);
      setFindings({
        added: merged.cards.length - before.length,
        duplicates: [...new Set([...duplicates, ...merged.duplicates])],
        problems,
      });
      return problems.length === 0 ? merged.cards : undefined;
    } catch (error) {
      setFindings({ added: 0, duplicates: [], problems: [messageOf(error)] });
      return undefined;
    } finally {
      setProgress(null);
    }
  }

  async function upload(files: File[], captioned: boolean): Promise<Reading> {
    const reading = { cards: [] as DraftCard[], problems: [] as string[] };
    for (const [index, file] of files.entries()) {
      setProgress(`Uploading picture ${index + 1} of ${files.length}…`);
      try {
        const { picture } = await api.post<StoredPicture>('/pictures', await scaledDown(file));
        reading.cards.push({ picture, word: captioned ? captionFrom(file.name) : undefined });
      } catch (error) {
        reading.problems.push(`${file.name}: ${messageOf(error)}`);
      }
    }
    return reading;
  }

  return {
    cards,
    setCards,
    findings,
    progress,
    addWords: (list: Blob) =>
      add(async () => {
        const { words, ...found } = await api.post<WordList>('/packs/word-lists', list);
        return { ...found, cards: words.map((word) => ({ word })) };
      }),
    addPictures: (files: File[], captioned: boolean) => add(() => upload(files, captioned)),
    addPack: (id: string) => add(() => api.get<PackView>(`/packs/${id}`)),
  };
}

export type Draft = ReturnType<typeof useDraft>;
