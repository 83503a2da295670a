import { type StandingView, type TieBreakView } from '@tradecraft/contracts';
import { useRoute } from '../../../api';
import { figure, t } from '../../../i18n';
import { Link, Loaded, Notice } from '../../../ui';
import { matchPath } from '../shared/match-path';
import styles from './standings.module.css';

type Term = TieBreakView['terms'][number];

export const encounterText = ({ round, outcome, opponent }: Omit<Term, 'value'>) =>
  t(`standings.place.encounter.${outcome}`, { round, opponent: opponent?.name ?? '' });

interface SumProps extends Pick<TieBreakView, 'terms' | 'value'> {
  tournament: { id: string };
  title: string;
  text?: string;
}

function Sum({ tournament, title, text, terms, value }: SumProps) {
  return (
    <div className={styles.sum}>
      <h3>
        <span>{title}</span>{' '}
        <span>
          {value === null ? <small className="muted">{t('standings.place.notUsed')}</small> : figure(value)}
        </span>
      </h3>
      {text && <small className="muted">{text}</small>}
      <ul className="plain-list">
        {terms.map((term) => (
          <li key={term.match}>
            <Link href={matchPath(tournament, term.match)}>{encounterText(term)}</Link>{' '}
            <span>{figure(term.value)}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}

function Reasons({ tournament, row }: { tournament: { id: string }; row: StandingView }) {
  return (
    <>
      <p>{row.explanation}</p>
      {row.provisional && <Notice>{t('standings.place.provisional')}</Notice>}
      <Sum
        tournament={tournament}
        title={t('standings.place.points')}
        value={row.points}
        terms={row.results.map((result) => ({ ...result, value: result.points }))}
      />
      {row.tieBreaks.map(({ tieBreak, ...figure }) => (
        <Sum
          key={tieBreak}
          tournament={tournament}
          title={t(`term.tieBreak.${tieBreak}.title`)}
          text={t(`term.tieBreak.${tieBreak}.text`)}
          {...figure}
        />
      ))}
    </>
  );
}

/** Why a team stands where it does, with every term of every figure. */
export function Place({
  tournament,
  stage,
  team,
}: {
  tournament: { id: string };
  stage: number;
  team: string;
}) {
  const query = useRoute('GET /tournaments/:id/stages/:stage/teams/:team', {
    params: { id: tournament.id, stage, team },
  });
  return <Loaded query={query}>{(row) => <Reasons tournament={tournament} row={row} />}</Loaded>;
}
