import type { CorrectionPreview, MatchView } from '@tradecraft/contracts';
import { MoveRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../i18n';
import { pairingOf } from '../match/match-state';
import styles from './results.module.css';

interface Change {
  of: string;
  before: ReactNode;
  after: ReactNode;
}

function ChangeList({ title, changes }: { title: string; changes: Change[] }) {
  return (
    <div className={styles.changes}>
      <h4 className="stamp muted">{title}</h4>
      {changes.length === 0 && <p className="muted">{t('matches.changes.noChange')}</p>}
      {changes.map(({ of, before, after }, index) => (
        <p key={index}>
          <bdi>{of}</bdi>{' '}
          <span>
            <span className="muted">{before}</span>{' '}
            <MoveRight role="img" aria-label={t('matches.changes.becomes')} /> <b>{after}</b>
          </span>
        </p>
      ))}
    </div>
  );
}

const resultOf = ({ result, home, away }: MatchView) =>
  result?.text ?? t('matches.changes.unfinished', { home: home.games, away: away.games });

const placeOf = (row: { rank: number; points: number } | null) =>
  row ? t('matches.changes.place', { rank: row.rank, points: row.points }) : t('matches.changes.notListed');

/** What a correction would do to the match, the tables, the bracket and the ratings. */
export function Changes({ preview, heading }: { preview: CorrectionPreview; heading?: string }) {
  const { match, table, bracket, ratings } = preview;
  const stages = [...new Set(table.map(({ stage }) => stage))];
  return (
    <>
      <h3>{heading ?? t('matches.changes.whatChanges')}</h3>
      {resultOf(match.before) !== resultOf(match.after) && (
        <ChangeList
          title={t('matches.changes.result')}
          changes={[{ of: match.before.title, before: resultOf(match.before), after: resultOf(match.after) }]}
        />
      )}
      {stages.length === 0 && <ChangeList title={t('matches.changes.standings')} changes={[]} />}
      {stages.map((stage) => (
        <ChangeList
          key={stage}
          title={
            stages.length > 1
              ? t('matches.changes.standingsOfStage', { stage })
              : t('matches.changes.standings')
          }
          changes={table
            .filter((row) => row.stage === stage)
            .map(({ team, before, after }) => ({
              of: team.name,
              before: placeOf(before),
              after: placeOf(after),
            }))}
        />
      ))}
      <ChangeList
        title={t('matches.changes.laterMatches')}
        changes={bracket.map(({ before, after }) => ({
          of: before.title,
          before: pairingOf(before),
          after: after ? pairingOf(after) : t('matches.changes.noLongerPlayed'),
        }))}
      />
      <ChangeList
        title={t('matches.changes.ratings')}
        changes={ratings.map(({ team, before, after }) => ({ of: team.name, before, after }))}
      />
    </>
  );
}
