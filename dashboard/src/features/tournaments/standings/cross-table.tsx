import type { StandingView } from '@tradecraft/contracts';
import { Link } from '../../../ui';
import { matchPath } from '../shared/match-path';
import { encounterText } from './place';
import { type Figure, type PictureProps, POINTS, RankedTable } from './standings-table';
import styles from './standings.module.css';

type Result = StandingView['results'][number];

const TONES = { win: 'good', bye: 'neutral', draw: 'neutral', loss: 'danger', forfeit: 'danger' } as const;
const LETTERS = { win: 'W', bye: 'Bye', draw: 'D', loss: 'L', forfeit: 'F' };

/** A round robin by opponent, and a Swiss by round. */
export function CrossTable(props: PictureProps) {
  const { tournament, stage, group } = props;
  const ranks = new Map(group.rows.map(({ team, rank }) => [team.id, rank]));
  const cell = (result: Result, text: string) => (
    <Link
      key={result.match}
      className={styles.result}
      data-tone={TONES[result.outcome]}
      href={matchPath(tournament, result.match)}
      title={encounterText(result)}
      aria-label={`${text}: ${encounterText(result)}`}
    >
      {text}
    </Link>
  );

  const byRound = stage.rounds
    .filter(({ status }) => status !== 'draft')
    .map(({ number, name }): Figure => ({
      short: `R${number}`,
      title: name,
      kind: 'cell',
      of: ({ results }) =>
        results
          .filter(({ round }) => round === number)
          .map((result) =>
            cell(result, `${LETTERS[result.outcome]} ${ranks.get(result.opponent?.id ?? '') ?? ''}`.trim()),
          ),
    }));
  const byOpponent = group.rows.map(({ team }, index): Figure => ({
    short: String(index + 1),
    title: team.name,
    kind: 'cell',
    of: (row) =>
      row.team.id === team.id ? (
        <span className={styles.self} />
      ) : (
        row.results
          .filter(({ opponent }) => opponent?.id === team.id)
          .map((result) =>
            cell(result, result.outcome === 'forfeit' ? 'F' : `${result.gamesWon}–${result.gamesLost}`),
          )
      ),
  }));

  const isSwiss = stage.format === 'swiss';
  return (
    <>
      <RankedTable {...props} figures={[...(isSwiss ? byRound : byOpponent), POINTS]} />
      {isSwiss && (
        <small className="muted">
          W 7 is a win against the team now in place 7. D is a draw, L a loss and F a forfeit.
        </small>
      )}
    </>
  );
}
