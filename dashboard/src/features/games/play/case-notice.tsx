import { type GameView, type SeatView } from '@tradecraft/contracts';
import { render, t } from '../../../i18n';
import { nameOf, Notice } from '../../../ui';
import { CommandButton } from '../command-button';
import { givesClues } from '../seats';

export const isModerated = ({ fixture, seats }: GameView) =>
  fixture !== undefined || seats.some(({ role }) => role === 'moderator');

/** The challenge under review, with the buttons of whoever can settle it at the table. */
export function CaseNotice({ game, seat }: { game: GameView; seat?: SeatView }) {
  const clue = game.clues.at(-1);
  if (!game.case || !clue) return null;
  const { rule, team, clue: turn } = game.case;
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
    <>
      <CommandButton game={game} order={{ type: 'rule-on-clue', turn, verdict: 'valid' }} size="small">
        {t('play.case.ruleValid')}
      </CommandButton>
      <CommandButton
        game={game}
        order={{ type: 'rule-on-clue', turn, verdict: 'invalid', rule }}
        size="small"
        variant="danger"
      >
        {t('play.case.ruleInvalid')}
      </CommandButton>
    </>
  );

  return (
    <Notice actions={giversButtons || moderatorsButtons}>
      <b>{team ? t('play.case.byTeam', { team: nameOf(game, team) }) : t('play.case.byModerator')}</b>{' '}
      {t(`term.clueRule.${rule}.text`)} {clue.findings?.[0] && render(clue.findings[0].message)}{' '}
      <span className="muted">{moderated ? t('play.case.unlessRuled') : t('play.case.unlessConceded')}</span>
    </Notice>
  );
}
