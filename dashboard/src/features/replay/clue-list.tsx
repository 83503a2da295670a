import { type GameView, MODE_INFO, type ReplayStep, type Team } from '@tradecraft/contracts';
import { figure, t } from '../../i18n';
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

const FIGURES = ['clues', 'agents', 'wrong', 'meant', 'clueTime', 'guessTime'] as const;
type Figure = (typeof FIGURES)[number];

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

/** Undefined where there is nothing to count. */
function figuresOf(team: Team, { steps, rounds, times }: ClueListProps): Record<Figure, string | undefined> {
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
    clues: String(clues.length),
    agents: clues.length > 0 ? figure(found / clues.length, 1) : undefined,
    wrong: String(guesses.length - found),
    meant:
      meant.length > 0
        ? t('replay.figures.share', { found: meant.filter(Boolean).length, meant: meant.length })
        : undefined,
    clueTime: meanTime('give-clue'),
    guessTime: meanTime('guess'),
  };
}

function Figures(props: ClueListProps) {
  const { teams, places } = MODE_INFO[props.view.mode];
  const sides = teams
    .filter((team) => places.some((place) => place.team === team))
    .map((team) => ({ team, figures: figuresOf(team, props) }));
  const rows = FIGURES.filter((row) => sides.some(({ figures }) => figures[row]));
  return (
    <Table
      caption={t('replay.figures.caption')}
      rows={rows}
      rowKey={(row) => row}
      columns={[
        { header: t('replay.figures.header'), cell: (row) => t(`replay.figures.row.${row}`) },
        ...sides.map(({ team, figures }) => ({
          header: identityLabel(team),
          numeric: true,
          cell: (row: Figure) => figures[row] ?? '–',
        })),
      ]}
    />
  );
}

export function ClueList(props: ClueListProps) {
  const { view, rounds, viewpoint, current, onChoose } = props;
  if (rounds.length === 0)
    return <EmptyState title={t('replay.clues.empty')}>{t('replay.clues.emptyHint')}</EmptyState>;
  return (
    <div className={styles.clues}>
      <ol className={`plain-list ${styles.rounds}`} aria-label={t('replay.tab.clues')}>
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
