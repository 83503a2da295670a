import {
  FORMAT_INFO,
  type StageSummary,
  type StageView,
  type StandingView,
  type TournamentView,
} from '@tradecraft/contracts';
import { Info } from 'lucide-react';
import type { ReactNode } from 'react';
import { figure, t } from '../../../i18n';
import { Badge, DialogButton } from '../../../ui';
import { TeamLink } from '../../leagues/shared/parts';
import { Place } from './place';
import styles from './standings.module.css';

export interface PictureProps {
  tournament: TournamentView;
  stage: StageSummary;
  group: StageView['groups'][number];
  /** Those of the group's rows that the search leaves. */
  rows: StandingView[];
}

export interface Figure {
  short: string;
  title: string;
  of: (row: StandingView) => ReactNode;
  /** `minor` ones are left out on a phone. */
  kind?: 'minor' | 'main' | 'cell';
}

export const pointsFigure = (): Figure => ({
  short: t('standings.table.short.points'),
  title: t('standings.table.points'),
  of: ({ points }) => figure(points),
  kind: 'main',
});

/** Ranks and teams down the side, and `figures` across. */
export function RankedTable({
  tournament,
  stage,
  group,
  rows,
  figures,
}: PictureProps & { figures: Figure[] }) {
  return (
    <div className={styles.frame} role="group" aria-label={group.name} tabIndex={0}>
      <table className={styles.table}>
        <thead className="stamp muted">
          <tr>
            <th scope="col" className={styles.team}>
              {t('standings.table.team')}
            </th>
            {figures.map(({ short, title, kind }) => (
              <th key={short} scope="col" data-kind={kind}>
                <abbr title={title}>{short}</abbr>
              </th>
            ))}
            <th scope="col" data-print="hide">
              {t('standings.table.why')}
            </th>
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr
              key={row.team.id}
              data-advances={row.advances || undefined}
              data-mine={row.team.id === tournament.you.team?.id || undefined}
            >
              <th scope="row" className={styles.team}>
                <div>
                  <span className={styles.rank}>{row.rank}</span>{' '}
                  <span>
                    <TeamLink team={row.team} />{' '}
                    {row.advances && <span className="visually-hidden">{t('standings.table.advances')}</span>}
                    {row.provisional && <Badge tone="brass">{t('standings.table.provisional')}</Badge>}{' '}
                    {row.withdrawn && <Badge>{t('standings.table.withdrew')}</Badge>}
                  </span>
                </div>
              </th>
              {figures.map(({ short, of, kind }) => (
                <td key={short} data-kind={kind}>
                  {of(row)}
                </td>
              ))}
              <td data-print="hide">
                <DialogButton
                  size="small"
                  variant="quiet"
                  icon={<Info />}
                  aria-label={t('standings.table.explain', { team: row.team.name, rank: row.rank })}
                  heading={t('standings.table.place', { team: row.team.name, rank: row.rank })}
                  content={() => <Place tournament={tournament} stage={stage.number} team={row.team.id} />}
                />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function StandingsTable(props: PictureProps) {
  const { rows } = props.group;
  const figures: (Figure | false)[] = [
    {
      short: t('standings.table.short.played'),
      title: t('standings.table.matchesPlayed'),
      of: ({ played }) => played,
      kind: 'minor',
    },
    { short: t('standings.table.short.won'), title: t('standings.table.won'), of: ({ wins }) => wins },
    rows.some(({ draws }) => draws > 0) && {
      short: t('standings.table.short.drawn'),
      title: t('standings.table.drawn'),
      of: ({ draws }) => draws,
    },
    { short: t('standings.table.short.lost'), title: t('standings.table.lost'), of: ({ losses }) => losses },
    rows.some(({ byes }) => byes > 0) && {
      short: t('standings.table.bye'),
      title: t('standings.table.byes'),
      of: ({ byes }) => byes,
    },
    {
      short: t('standings.table.games'),
      title: t('standings.table.gamesWonLost'),
      of: (row) => `${row.gamesWon}–${row.gamesLost}`,
      kind: 'minor',
    },
    FORMAT_INFO[props.stage.format].layout === 'table' && pointsFigure(),
    ...(rows[0]?.tieBreaks ?? []).map(({ tieBreak }, index): Figure => ({
      short: t(`standings.table.short.${tieBreak}`),
      title: t(`term.tieBreak.${tieBreak}.title`),
      of: ({ tieBreaks }) => {
        const value = tieBreaks[index]?.value;
        return typeof value === 'number' ? figure(value) : '–';
      },
      kind: 'minor',
    })),
  ];
  return <RankedTable {...props} figures={figures.filter((one) => one !== false)} />;
}
