import { type GameView, type SeatView } from '@tradecraft/contracts';
import { render, t } from '../../../i18n';
import { nameOf, Notice } from '../../../ui';
import { CommandButton } from '../command-button';
import { useDuty } from '../duty';
import { givesClues } from '../seats';
import { against, useBookOn } from './book-note';

export const isModerated = ({ fixture, seats }: GameView) =>
  fixture !== undefined || seats.some(({ role }) => role === 'moderator');

function SeatedModerator({ game, turn, word }: { game: GameView; turn: number; word: string }) {
  const book = useBookOn(game, word);
  return (['valid', 'invalid'] as const).map((verdict) => (
    <CommandButton
      key={verdict}
      game={game}
      order={{ type: 'rule-on-clue', turn, verdict }}
      size="small"
      variant={verdict === 'invalid' ? 'danger' : undefined}
      warning={
        against(book, verdict) && {
          title: t('tableStaff.book.againstTitle'),
          body: t('tableStaff.book.against'),
          action: t('tableStaff.book.ruleAnyway'),
        }
      }
    >
      {verdict === 'valid' ? t('play.case.ruleValid') : t('play.case.ruleInvalid')}
    </CommandButton>
  ));
}

/** Who has been called to a league table, and whether they have come. */
function Call({ game }: { game: GameView }) {
  const duty = useDuty(game);
  if (game.case?.attended) return <b role="status">{t('tableStaff.arrived')}</b>;
  return (
    <>
      <span role="status">
        {duty?.onDuty.length === 0 && t('tableStaff.nobodyOnDuty')}{' '}
        {!game.delayed && t(`tableStaff.called.${duty?.called ?? 'calling'}`)}
      </span>{' '}
      <span className="muted">{t('tableStaff.reviewedLater')}</span>
    </>
  );
}

/** The challenge under review, with the buttons of whoever can settle it at the table. */
export function CaseNotice({ game, seat }: { game: GameView; seat?: SeatView }) {
  const clue = game.clues.at(-1);
  if (!game.case || !clue) return null;
  const { rule, team, clue: turn, attended } = game.case;
  const moderated = isModerated(game);
  const gaveIt = seat !== undefined && givesClues(seat) && seat.team === clue.team;

  const giversButtons = gaveIt && (
    <>
      <CommandButton game={game} order={{ type: 'concede-clue', turn }} size="small">
        {t('play.case.concede')}
      </CommandButton>
      {!moderated && (
        <CommandButton game={game} order={{ type: 'stand-by-clue', turn }} size="small">
          {t('play.case.standBy')}
        </CommandButton>
      )}
    </>
  );
  const moderatorsButtons = seat?.role === 'moderator' && (
    <SeatedModerator game={game} turn={turn} word={clue.word} />
  );
  const challengersButton = game.fixture && team && seat?.team === team && !attended && (
    <CommandButton game={game} order={{ type: 'play-on', turn }} size="small">
      {t('tableStaff.playOn')}
    </CommandButton>
  );

  return (
    <Notice actions={giversButtons || moderatorsButtons || challengersButton}>
      <b>{team ? t('play.case.byTeam', { team: nameOf(game, team) }) : t('play.case.byModerator')}</b>{' '}
      {t(`term.clueRule.${rule}.text`)} {clue.findings?.[0] && render(clue.findings[0].message)}{' '}
      {(game.fixture && team) || attended ? (
        <Call game={game} />
      ) : (
        <span className="muted">
          {moderated ? t('play.case.unlessRuled') : t('play.case.unlessConceded')}
        </span>
      )}
    </Notice>
  );
}
