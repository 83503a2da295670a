import {
  CLUE_RULE_TEXTS,
  CLUE_RULES,
  type ClueRule,
  type GameView,
  MODE_INFO,
  type Place,
} from '@tradecraft/contracts';
import { Flag } from 'lucide-react';
import { useState } from 'react';
import { Button, Dialog, plural } from '../../../ui';
import { useCommand } from '../use-command';
import { clueWord } from '../wording';
import styles from './controls.module.css';

/** One tap where the referee has already named a rule. Otherwise the second tap picks one. */
export function Challenge({ game, seat }: { game: GameView; seat: Place }) {
  const [choosingFor, setChoosingFor] = useState<number>();
  const { run, busy } = useCommand(game);
  const clue = game.clues.at(-1);
  if (!clue || clue.ruling || clue.allowed || game.case || game.pause) return null;

  const moderates = seat.role === 'moderator';
  const disputed = MODE_INFO[game.mode].competitive || moderates;
  const left = game.teams.find(({ id }) => id === seat.team)?.challengesLeft ?? 0;
  if (disputed && !moderates && (seat.team === clue.team || left <= 0)) return null;

  const finding = disputed ? clue.findings?.[0] : undefined;
  const challenge = (rule: ClueRule) => {
    setChoosingFor(undefined);
    run({ type: 'challenge-clue', turn: clue.turn, rule });
  };
  const title = disputed ? `Challenge “${clueWord(clue)}”` : `Call “${clueWord(clue)}” invalid`;
  const stakes = moderates
    ? 'Play stops until you rule.'
    : `Play stops while it is reviewed. Your team can afford ${plural(left, 'failed challenge')}.`;

  return (
    <>
      <Button
        size="small"
        variant={finding ? 'secondary' : 'quiet'}
        icon={<Flag />}
        busy={busy}
        onClick={() => (finding ? challenge(finding.rule) : setChoosingFor(clue.turn))}
      >
        <span className={styles.clipped}>{title}</span>
      </Button>
      {finding && (
        <p className={styles.hint} data-tone="brass">
          Doubtful: {finding.reason}
        </p>
      )}
      <Dialog open={choosingFor === clue.turn} title={title} onClose={() => setChoosingFor(undefined)}>
        <p className="muted">
          Which rule does it break? {disputed ? stakes : 'The penalty follows at once.'}
        </p>
        <div className={styles.rules}>
          {CLUE_RULES.map((rule) => (
            <button key={rule} type="button" onClick={() => challenge(rule)}>
              <b>{CLUE_RULE_TEXTS[rule].title}</b> <span className="muted">{CLUE_RULE_TEXTS[rule].text}</span>
            </button>
          ))}
        </div>
      </Dialog>
    </>
  );
}
