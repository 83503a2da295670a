import type { CorrectionPreview, MatchView } from '@tradecraft/contracts';
import { MoveRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { plural } from '../../../ui';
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
      {changes.length === 0 && <p className="muted">No change.</p>}
      {changes.map(({ of, before, after }, index) => (
        <p key={index}>
          <bdi>{of}</bdi>{' '}
          <span>
            <span className="muted">{before}</span> <MoveRight role="img" aria-label="becomes" />{' '}
            <b>{after}</b>
          </span>
        </p>
      ))}
    </div>
  );
}

const resultOf = ({ result, home, away }: MatchView) => result?.text ?? `Open at ${home.games}–${away.games}`;

const placeOf = (row: { rank: number; points: number } | null) =>
  row ? `No. ${row.rank}, ${plural(row.points, 'point')}` : 'Not in it';

/** What a correction would do to the match, the tables, the bracket and the ratings. */
export function Changes({ preview, condition }: { preview: CorrectionPreview; condition?: string }) {
  const { match, table, bracket, ratings } = preview;
  const stages = [...new Set(table.map(({ stage }) => stage))];
  return (
    <>
      <h3>What changes {condition}</h3>
      {resultOf(match.before) !== resultOf(match.after) && (
        <ChangeList
          title="Result"
          changes={[{ of: match.before.title, before: resultOf(match.before), after: resultOf(match.after) }]}
        />
      )}
      {stages.length === 0 && <ChangeList title="Table" changes={[]} />}
      {stages.map((stage) => (
        <ChangeList
          key={stage}
          title={stages.length > 1 ? `Table of stage ${stage}` : 'Table'}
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
        title="Later matches"
        changes={bracket.map(({ before, after }) => ({
          of: before.title,
          before: pairingOf(before),
          after: after ? pairingOf(after) : 'Dropped',
        }))}
      />
      <ChangeList
        title="Ratings"
        changes={ratings.map(({ team, before, after }) => ({ of: team.name, before, after }))}
      />
    </>
  );
}
