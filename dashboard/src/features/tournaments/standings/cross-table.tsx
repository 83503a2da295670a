import { FORMAT_INFO, type StandingView } from '@tradecraft/contracts';
import { t } from '../../../i18n';
import { Link } from '../../../ui';
import { matchPath } from '../shared/match-path';
import { encounterText } from './place';
import { type Figure, type PictureProps, pointsFigure, RankedTable } from './standings-table';
import styles from './standings.module.css';

type Result = StandingView['results'][number];

const TONES = { win: 'good', bye: 'neutral', draw: 'neutral', loss: 'danger', forfeit: 'danger' } as const;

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
      aria-label={t('standings.cross.cell', { result: text, encounter: encounterText(result) })}
    >
      {text}
    </Link>
  );

  const byRound = stage.rounds
    .filter(({ status }) => status !== 'draft')
    .map(({ number, name }): Figure => ({
      short: t('standings.cross.round', { number }),
      title: name,
      kind: 'cell',
      of: ({ results }) =>
        results
          .filter(({ round }) => round === number)
          .map((result) =>
            cell(
              result,
              `${t(`standings.cross.letter.${result.outcome}`)} ${ranks.get(result.opponent?.id ?? '') ?? ''}`.trim(),
            ),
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
            cell(
              result,
              result.outcome === 'forfeit'
                ? t('standings.cross.letter.forfeit')
                : `${result.gamesWon}–${result.gamesLost}`,
            ),
          )
      ),
  }));

  const { pairsEachRound } = FORMAT_INFO[stage.format];
  return (
    <>
      <RankedTable {...props} figures={[...(pairsEachRound ? byRound : byOpponent), pointsFigure()]} />
      {pairsEachRound && <small className="muted">{t('standings.cross.legend')}</small>}
    </>
  );
}
