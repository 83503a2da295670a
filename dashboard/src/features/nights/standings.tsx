'use client';
import type { NightRoom, NightStanding } from '@tradecraft/contracts';
import { useState } from 'react';
import { t } from '../../i18n';
import { Badge, Dialog, EmptyState, Stack, Table } from '../../ui';
import styles from './nights.module.css';
import { signed } from './parts';

export function Explanation({ standing: { rounds, explanation } }: { standing: NightStanding }) {
  return (
    <Stack gap={2}>
      <ul className="plain-list">
        {rounds.map(({ round, score, points }) => (
          <li key={round}>
            {t('nights.standings.line', { round, score: t(`nights.standings.score.${score}`), points })}
          </li>
        ))}
      </ul>
      <p className="muted">{rounds.length > 0 ? explanation : t('nights.standings.noGames')}</p>
    </Stack>
  );
}

interface StandingsProps {
  room: NightRoom;
  own?: string;
  /** For a column as narrow as a phone, however wide the window. */
  brief?: boolean;
}

export function Standings({ room: { standings, scoring }, own, brief }: StandingsProps) {
  const [asked, setAsked] = useState<string>();
  const shown = standings.find(({ id }) => id === asked);
  if (standings.length === 0)
    return <EmptyState title={t('nights.standings.none')}>{t('nights.standings.noneText')}</EmptyState>;
  return (
    <Stack gap={3} className={styles.standings}>
      <Table
        caption={t('nights.standings.title')}
        rows={standings}
        rowKey={({ id }) => id}
        highlight={({ id }) => id === own}
        columns={[
          { header: t('nights.standings.rank'), cell: ({ rank }) => rank },
          {
            header: t('nights.standings.name'),
            cell: ({ id, name, hasLeft }) => (
              <>
                <button
                  type="button"
                  className={styles.nameLink}
                  aria-haspopup="dialog"
                  onClick={() => setAsked(id)}
                >
                  <bdi>{name}</bdi>
                </button>{' '}
                {hasLeft && <Badge>{t('nights.standings.left')}</Badge>}
              </>
            ),
          },
          {
            header: t('nights.standings.points'),
            numeric: true,
            cell: ({ points }) => <b>{signed(points)}</b>,
          },
          ...(brief ? [] : (['played', 'wins'] as const)).map((figure) => ({
            header: t(`nights.standings.${figure}`),
            numeric: true,
            optional: true,
            cell: (standing: NightStanding) => standing[figure],
          })),
          { header: t('nights.standings.margin'), numeric: true, cell: ({ margin }) => signed(margin) },
        ]}
      />
      {scoring && (
        <p className="muted">
          {t('nights.standings.scoring', { ...scoring, assassin: signed(scoring.assassin) })}
        </p>
      )}
      {shown && (
        <Dialog
          title={t('nights.standings.why', { name: shown.name, rank: shown.rank })}
          onClose={() => setAsked(undefined)}
        >
          <Explanation standing={shown} />
        </Dialog>
      )}
    </Stack>
  );
}
