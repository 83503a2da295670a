import { type Colour, COLOURS, type NightTable } from '@tradecraft/contracts';
import type { ReactNode } from 'react';
import { t } from '../../i18n';
import { Badge, Emblem, type Tone } from '../../ui';
import styles from './nights.module.css';
import { outcomeText, peopleOn, sideName, tableName } from './parts';

const TONES: Record<NightTable['state'], Tone> = {
  planned: 'neutral',
  gathering: 'neutral',
  playing: 'brass',
  reported: 'brass',
  disputed: 'danger',
  stalled: 'danger',
  finished: 'good',
};

export type NameShown = (person: { id: string; name: string }) => ReactNode;

interface TableCardProps {
  table: NightTable;
  /** In place of the plain name. */
  showName?: NameShown;
  /** Leaves out how far the table is, which paper can't keep up with. */
  onPaper?: boolean;
  children?: ReactNode;
}

function Side({ table, colour, showName }: TableCardProps & { colour: Colour }) {
  const side = table[colour];
  return (
    <div className={styles.side} data-tone={colour}>
      <p className="stamp">
        <Emblem of={colour} /> {sideName(table, colour)}
      </p>
      <ul className="plain-list">
        {peopleOn(side).map((person) => (
          <li key={person.id}>
            {showName ? showName(person) : <bdi>{person.name}</bdi>}
            {person === side.spymaster && <small>{t('nights.table.spymaster')}</small>}
          </li>
        ))}
      </ul>
    </div>
  );
}

export function TableCard({ table, showName, onPaper, children }: TableCardProps) {
  const { state, result, medium } = table;
  return (
    <article className={styles.table} aria-label={tableName(table)}>
      <header>
        <h3>{tableName(table)}</h3>
        <Badge>{t(`nights.medium.${medium}`)}</Badge>
        {state !== 'planned' && !onPaper && (
          <Badge tone={TONES[state]}>{t(`nights.table.state.${state}`)}</Badge>
        )}
      </header>
      <div className={styles.sides}>
        {COLOURS.map((colour) => (
          <Side key={colour} {...{ table, colour, showName }} />
        ))}
      </div>
      {result && <p>{outcomeText(table, result)}</p>}
      {children}
    </article>
  );
}
