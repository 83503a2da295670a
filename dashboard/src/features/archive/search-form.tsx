import { ARCHIVE_RESULTS, ARCHIVE_RULINGS, ARCHIVE_SOURCES, CLUE_RULES, MODES } from '@tradecraft/contracts';
import { SlidersHorizontal } from 'lucide-react';
import { useEffect, useEffectEvent, useState } from 'react';
import { t } from '../../i18n';
import { Button, Field, Select } from '../../ui';
import styles from './archive.module.css';
import { type Facet, type Filter, isId, searchOf } from './use-filter';

const TYPING_MS = 300;

const TEXTS = ['clue', 'word', 'player', 'team', 'tournament'] as const;

const choices = (): [Facet, string[][]][] => [
  ['result', ARCHIVE_RESULTS.map((result) => [result, t(`archive.result.${result}`)])],
  [
    'ruling',
    [
      ...ARCHIVE_RULINGS.map((ruling) => [ruling, t(`archive.ruling.${ruling}`)]),
      ...CLUE_RULES.map((rule) => [rule, t(`term.clueRule.${rule}.title`)]),
    ],
  ],
  ['mode', MODES.map((mode) => [mode, t(`term.mode.${mode}.name`)])],
  ['source', ARCHIVE_SOURCES.map((source) => [source, t(`archive.source.${source}`)])],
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
      value={typed ?? (isId(value) ? (name ?? t('archive.fromLink')) : (value ?? ''))}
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
      {TEXTS.map((facet) => (
        <TextFacet
          key={`${facet} ${clearings}`}
          label={t(`archive.facet.${facet}`)}
          param={filter[facet]}
          name={names[filter[facet][0] ?? '']}
        />
      ))}
      {choices().map(([facet, options]) => (
        <Select
          key={facet}
          label={t(`archive.facet.${facet}`)}
          options={[['', t('archive.all')], ...options].map(([value = '', label = '']) => ({ value, label }))}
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
          {isOpen ? t('archive.fewerFilters') : t('archive.moreFilters')}
        </Button>
        {used.length > 0 && (
          <Button size="small" onClick={clear}>
            {t('archive.clear')}
          </Button>
        )}
      </div>
    </form>
  );
}
