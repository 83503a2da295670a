import {
  type StageSummary,
  type StageView,
  type StandingView,
  TIE_BREAK_TEXTS,
  type TieBreak,
  type TournamentView,
} from '@tradecraft/contracts';
import { Info } from 'lucide-react';
import type { ReactNode } from 'react';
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

export const POINTS: Figure = { short: 'Pts', title: 'Points', of: ({ points }) => points, kind: 'main' };

const SHORT_NAMES: Record<TieBreak, string> = {
  'head-to-head': 'H2H',
  buchholz: 'Buch',
  'sonneborn-berger': 'SB',
  'game-difference': 'GD',
  'agent-margin': 'AM',
};

/** Ranks and teams down the side, and `figures` across. */
export function RankedTable({ tournament, group, rows, figures }: PictureProps & { figures: Figure[] }) {
  return (
    <div className={styles.frame} role="group" aria-label={group.name} tabIndex={0}>
      <table className={styles.table}>
        <thead className="stamp muted">
          <tr>
            <th scope="col" className={styles.team}>
              Team
            </th>
            {figures.map(({ short, title, kind }) => (
              <th key={short} scope="col" data-kind={kind}>
                <abbr title={title}>{short}</abbr>
              </th>
            ))}
            <th scope="col" data-print="hide">
              Why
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
                    {row.advances && <span className="visually-hidden">goes on</span>}
                    {row.provisional && <Badge tone="brass">Provisional</Badge>}{' '}
                    {row.withdrawn && <Badge>Withdrew</Badge>}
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
                  aria-label={`Why ${row.team.name} is number ${row.rank}`}
                  heading={`${row.rank}. ${row.team.name}`}
                  content={() => <Place tournament={tournament} row={row} />}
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
    { short: 'P', title: 'Matches played', of: ({ played }) => played, kind: 'minor' },
    { short: 'W', title: 'Won', of: ({ wins }) => wins },
    rows.some(({ draws }) => draws > 0) && { short: 'D', title: 'Drawn', of: ({ draws }) => draws },
    { short: 'L', title: 'Lost', of: ({ losses }) => losses },
    rows.some(({ byes }) => byes > 0) && {
      short: 'Bye',
      title: 'Byes',
      of: ({ byes }) => byes,
    },
    {
      short: 'Games',
      title: 'Games won and lost',
      of: (row) => `${row.gamesWon}–${row.gamesLost}`,
      kind: 'minor',
    },
    !props.stage.format.endsWith('elimination') && POINTS,
    ...(rows[0]?.tieBreaks ?? []).map(({ tieBreak }, index): Figure => ({
      short: SHORT_NAMES[tieBreak],
      title: TIE_BREAK_TEXTS[tieBreak].title,
      of: ({ tieBreaks }) => tieBreaks[index]?.value ?? '–',
      kind: 'minor',
    })),
  ];
  return <RankedTable {...props} figures={figures.filter((figure) => figure !== false)} />;
}
