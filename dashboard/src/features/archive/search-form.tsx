import {
  type ARCHIVE_RESULTS,
  type ARCHIVE_RULINGS,
  type ARCHIVE_SOURCES,
  CLUE_RULE_TEXTS,
  CLUE_RULES,
  MODE_INFO,
  MODES,
} from '@tradecraft/contracts';
import { SlidersHorizontal } from 'lucide-react';
import { useEffect, useEffectEvent, useState } from 'react';
import { Button, Field, Select } from '../../ui';
import styles from './archive.module.css';
import { type Facet, type Filter, isId, searchOf } from './use-filter';

const TYPING_MS = 300;

const RESULTS: Record<(typeof ARCHIVE_RESULTS)[number], string> = {
  red: 'Red won',
  blue: 'Blue won',
  players: 'Won together',
  'no-winner': 'Nobody won',
  'all-agents': 'Every agent found',
  assassin: 'Assassin guessed',
  resigned: 'Resigned',
  abandoned: 'Abandoned',
  forfeit: 'Forfeited',
  'time-cap': 'Time cap reached',
  awarded: 'Awarded',
  amended: 'Amended',
  void: 'Void',
};

const RULINGS: Record<(typeof ARCHIVE_RULINGS)[number], string> = {
  any: 'Has a ruling',
  invalid: 'Ruled invalid',
  valid: 'Clue stood',
  appealed: 'Appealed',
};

const SOURCES: Record<(typeof ARCHIVE_SOURCES)[number], string> = {
  league: 'League',
  casual: 'Casual',
  imported: 'Imported',
};

const TEXTS = [
  ['clue', 'Clue'],
  ['word', 'Board word'],
  ['player', 'Player'],
  ['team', 'Team'],
  ['tournament', 'Tournament'],
] as const;

const CHOICES: [Facet, string, string[][]][] = [
  ['result', 'Result', Object.entries(RESULTS)],
  [
    'ruling',
    'Ruling',
    [...Object.entries(RULINGS), ...CLUE_RULES.map((rule) => [rule, CLUE_RULE_TEXTS[rule].title])],
  ],
  ['mode', 'Mode', MODES.map((mode) => [mode, MODE_INFO[mode].name])],
  ['source', 'Source', Object.entries(SOURCES)],
];

/** Searches once the typing stops. */
function TextFacet({
  label,
  param: [value, set],
  name,
}: {
  label: string;
  param: Filter[Facet];
  name?: string;
}) {
  const [typed, setTyped] = useState<string>();
  const search = useEffectEvent((text: string) => set(text.trim() || null));
  useEffect(() => {
    if (typed === undefined) return;
    const timer = setTimeout(() => search(typed), TYPING_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  return (
    <Field
      type="search"
      data-used={value ? true : undefined}
      label={label}
      maxLength={100}
      dir="auto"
      autoCapitalize="none"
      value={typed ?? (isId(value) ? (name ?? `One ${label.toLowerCase()}`) : (value ?? ''))}
      onChange={(event) => setTyped(event.target.value)}
    />
  );
}

/** `names` has the names of the ids in the filter. */
export function SearchForm({ filter, names }: { filter: Filter; names: Record<string, string | undefined> }) {
  const [clearings, setClearings] = useState(0);
  const [isOpen, setOpened] = useState(false);
  const used = Object.keys(searchOf(filter));

  function clear() {
    for (const [, set] of Object.values(filter)) set(null);
    setClearings(clearings + 1);
  }

  return (
    <form
      role="search"
      className={styles.search}
      data-open={isOpen || undefined}
      onSubmit={(event) => event.preventDefault()}
    >
      {TEXTS.map(([facet, label]) => (
        <TextFacet
          key={`${facet} ${clearings}`}
          label={label}
          param={filter[facet]}
          name={names[filter[facet][0] ?? '']}
        />
      ))}
      {CHOICES.map(([facet, label, choices]) => (
        <Select
          key={facet}
          label={label}
          options={[['', 'All'], ...choices].map(([value = '', label = '']) => ({ value, label }))}
          data-used={used.includes(facet) || undefined}
          value={filter[facet][0] ?? ''}
          onChange={(value) => filter[facet][1](value || null)}
        />
      ))}
      <div className={styles.buttons}>
        <Button
          className={styles.more}
          size="small"
          icon={<SlidersHorizontal />}
          aria-expanded={isOpen}
          onClick={() => setOpened(!isOpen)}
        >
          {isOpen ? 'Fewer filters' : 'More filters'}
        </Button>
        {used.length > 0 && (
          <Button size="small" onClick={clear}>
            Clear the search
          </Button>
        )}
      </div>
    </form>
  );
}
