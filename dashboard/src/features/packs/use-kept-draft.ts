import type { DraftCard, PackKind, PackView } from '@tradecraft/contracts';
import { useRef, useState } from 'react';
import { uuid } from '../../api';
import { usePreference } from '../../ui';

/** All that the editor holds. */
export interface PackForm {
  /** For a new pack, so that saving twice makes one. */
  id: string;
  /** The one that the draft began from. */
  revision?: number;
  kind: PackKind;
  cards: DraftCard[];
  /** Typed, and not yet added. */
  text: string;
  name: string;
  description: string;
  credit: string;
  red: string;
  blue: string;
  language: string;
  league: string;
  shared: boolean;
}

const formOf = (start: PackView | undefined, league: string): PackForm => ({
  id: uuid(),
  revision: start?.revision,
  kind: start?.kind ?? 'words',
  cards: start?.cards ?? [],
  text: '',
  name: start?.name ?? '',
  description: start?.description ?? '',
  credit: start?.credit ?? '',
  red: start?.teamNames?.red ?? '',
  blue: start?.teamNames?.blue ?? '',
  language: start?.language ?? 'en',
  league,
  shared: start?.shared ?? false,
});

/** The editor's values, which this browser keeps under `name` until they are saved or discarded. */
export function useKeptDraft(name: string, start: PackView | undefined, league: string) {
  const [kept, keep] = usePreference(`pack-draft.${name}`);
  const [isRestored, setRestored] = useState(!!kept);
  const [form, show] = useState(() => ({
    ...formOf(start, league),
    ...(JSON.parse(kept || '{}') as Partial<PackForm>),
  }));
  // The form can be edited while an upload runs, and its result joins it as it is by then.
  const latest = useRef(form);

  return {
    form,
    isRestored,
    current: () => latest.current,
    change: (changes: Partial<PackForm>) => {
      show((latest.current = { ...latest.current, ...changes }));
      keep(JSON.stringify(latest.current));
    },
    forget: () => keep(''),
    discard: () => {
      show((latest.current = formOf(start, league)));
      setRestored(false);
      keep('');
    },
  };
}

export type KeptDraft = ReturnType<typeof useKeptDraft>;
