import { type GameView, MODE_INFO, type ReplayStep, type Team } from '@tradecraft/contracts';
import { EmptyState, formatDuration, identityLabel, Table } from '../../ui';
import { ClueReview, ClueTitle } from './clue-review';
import styles from './panels.module.css';
import { agentsAmong, type Round } from './rounds';
import type { Viewpoint } from './viewpoint';

interface ClueListProps {
  steps: readonly ReplayStep[];
  view: GameView;
  rounds: readonly Round[];
  times: readonly (number | undefined)[];
  viewpoint: Viewpoint;
  current: number;
  onChoose: (move: number) => void;
}

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

/** Undefined where there is nothing to count. */
function figuresOf(team: Team, { steps, rounds, times }: ClueListProps): Record<string, string | undefined> {
  const clues = rounds.map(({ clue }) => clue).filter((clue) => clue.team === team);
  const guesses = clues.flatMap((clue) => clue.guesses);
  const found = agentsAmong(team, guesses);
  const meant = clues.flatMap(({ targets = [], guesses }) =>
    targets.map((target) => guesses.some(({ card }) => card === target)),
  );
  const meanTime = (type: 'give-clue' | 'guess') => {
    const own = steps.flatMap(({ move }, index) =>
      move?.type === type && move.team === team ? (times[index] ?? []) : [],
    );
    return own.length > 0 ? formatDuration(sum(own) / own.length) : undefined;
  };
  return {
    Clues: String(clues.length),
    'Agents a clue': clues.length > 0 ? (found / clues.length).toFixed(1) : undefined,
    'Wrong guesses': String(guesses.length - found),
    'Found as meant': meant.length > 0 ? `${meant.filter(Boolean).length} of ${meant.length}` : undefined,
    'Time a clue': meanTime('give-clue'),
    'Time a guess': meanTime('guess'),
  };
}

function Figures(props: ClueListProps) {
  const { teams, places } = MODE_INFO[props.view.mode];
  const sides = teams
    .filter((team) => places.some((place) => place.team === team))
    .map((team) => ({ team, figures: figuresOf(team, props) }));
  const rows = Object.keys(sides[0]?.figures ?? {}).filter((row) =>
    sides.some(({ figures }) => figures[row]),
  );
  return (
    <Table
      caption="The teams in figures"
      rows={rows}
      rowKey={(row) => row}
      columns={[
        { header: 'In figures', cell: (row) => row },
        ...sides.map(({ team, figures }) => ({
          header: identityLabel(team),
          numeric: true,
          cell: (row: string) => figures[row] ?? '–',
        })),
      ]}
    />
  );
}

export function ClueList(props: ClueListProps) {
  const { view, rounds, viewpoint, current, onChoose } = props;
  if (rounds.length === 0)
    return <EmptyState title="No clues yet">Each is listed here with what was meant and guessed.</EmptyState>;
  return (
    <div className={styles.clues}>
      <ol className={`plain-list ${styles.rounds}`} aria-label="Clues">
        {rounds.map(({ clue, by, first, last }) => (
          <li key={first} aria-current={current >= first && current <= last ? 'step' : undefined}>
            <button type="button" className={styles.heading} onClick={() => onChoose(first)}>
              <ClueTitle clue={clue} />
              {by && <bdi className={styles.by}>{by}</bdi>}
            </button>
            <ClueReview {...{ view, clue, viewpoint }} />
          </li>
        ))}
      </ol>
      <Figures {...props} />
    </div>
  );
}
