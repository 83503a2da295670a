import { type StandingView, TIE_BREAK_TEXTS, type TieBreakView } from '@tradecraft/contracts';
import { Link, Notice } from '../../../ui';
import { matchPath } from '../shared/match-path';
import styles from './standings.module.css';

type Term = TieBreakView['terms'][number];

const VERBS = { win: 'beat', draw: 'drew with', loss: 'lost to', forfeit: 'forfeited to', bye: 'had a bye' };

export const encounterText = ({ round, outcome, opponent }: Omit<Term, 'value'>) =>
  `Round ${round}: ${VERBS[outcome]} ${outcome === 'bye' ? '' : (opponent?.name ?? '')}`.trim();

interface SumProps extends Pick<TieBreakView, 'terms' | 'value'> {
  tournament: { id: string };
  title: string;
  text?: string;
}

function Sum({ tournament, title, text, terms, value }: SumProps) {
  return (
    <div className={styles.sum}>
      <h3>
        <span>{title}</span> <span>{value ?? <small className="muted">Not used</small>}</span>
      </h3>
      {text && <small className="muted">{text}</small>}
      <ul className="plain-list">
        {terms.map((term) => (
          <li key={term.match}>
            <Link href={matchPath(tournament, term.match)}>{encounterText(term)}</Link>{' '}
            <span>{term.value}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}

/** Why a team stands where it does, with every term of every figure. */
export function Place({ tournament, row }: { tournament: { id: string }; row: StandingView }) {
  return (
    <>
      <p>{row.explanation}</p>
      {row.provisional && <Notice>One of its results is under appeal, so this may change.</Notice>}
      <Sum
        tournament={tournament}
        title="Points"
        value={row.points}
        terms={row.results.map((result) => ({ ...result, value: result.points }))}
      />
      {row.tieBreaks.map(({ tieBreak, ...figure }) => (
        <Sum key={tieBreak} tournament={tournament} {...TIE_BREAK_TEXTS[tieBreak]} {...figure} />
      ))}
    </>
  );
}
