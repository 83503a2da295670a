import { CLUE_RULE_TEXTS, type GameView, type SeatView } from '@tradecraft/contracts';
import { nameOf, Notice } from '../../../ui';
import { CommandButton } from '../command-button';
import { givesClues } from '../seats';

/** The challenge under review, with the buttons of whoever can settle it at the table. */
export function CaseNotice({ game, seat }: { game: GameView; seat?: SeatView }) {
  const clue = game.clues.at(-1);
  if (!game.case || !clue) return null;
  const { rule, team, clue: turn } = game.case;
  const moderated = game.fixture !== undefined || game.seats.some(({ role }) => role === 'moderator');
  const gaveIt = seat !== undefined && givesClues(seat) && seat.team === clue.team;

  const giversButtons = gaveIt && (
    <>
      <CommandButton game={game} order={{ type: 'concede-clue', turn }} size="small">
        Concede
      </CommandButton>
      {!moderated && (
        <CommandButton game={game} order={{ type: 'stand-by-clue', turn }} size="small">
          Stand by it
        </CommandButton>
      )}
    </>
  );
  const moderatorsButtons = seat?.role === 'moderator' && (
    <>
      <CommandButton game={game} order={{ type: 'rule-on-clue', turn, verdict: 'valid' }} size="small">
        The clue stands
      </CommandButton>
      <CommandButton
        game={game}
        order={{ type: 'rule-on-clue', turn, verdict: 'invalid', rule }}
        size="small"
        variant="danger"
      >
        Rule it invalid
      </CommandButton>
    </>
  );

  return (
    <Notice actions={giversButtons || moderatorsButtons}>
      <b>{team ? nameOf(game, team) : 'The moderator'} challenged the clue.</b> {CLUE_RULE_TEXTS[rule].text}{' '}
      {clue.findings?.[0]?.reason}{' '}
      <span className="muted">
        Unless {moderated ? 'a moderator rules' : 'its giver concedes'} in time, it stands.
      </span>
    </Notice>
  );
}
