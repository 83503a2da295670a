import { CLUE_RULES, type ClueRule, type GameView, MODE_INFO, type Place } from '@tradecraft/contracts';
import { Flag } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useRoute } from '../../../api';
import { t } from '../../../i18n';
import { Button, Dialog, Segmented } from '../../../ui';
import { dutyText, useDuty } from '../duty';
import { useCommand } from '../use-command';
import { clueWord } from '../wording';
import { isModerated } from './case-notice';
import styles from './controls.module.css';

interface RuleChoiceProps {
  game: GameView;
  mayProtest: boolean;
  onChoose: (rule: ClueRule, protest?: true) => void;
  /** What a challenge that stops play risks. */
  children: ReactNode;
}

function RuleChoice({ game, mayProtest, onChoose, children }: RuleChoiceProps) {
  const [choice, setChoice] = useState<'wait' | 'protest'>('wait');
  const duty = useDuty(game);
  const league = game.fixture?.league;
  const guidance = useRoute('GET /precedents/guidance', league ? { query: { league } } : null).data;
  const isOffered = mayProtest && duty?.onDuty.length === 0;
  const protest = (isOffered && choice === 'protest') || undefined;
  return (
    <>
      {mayProtest && duty && <p>{dutyText(duty.onDuty)}</p>}
      {isOffered && (
        <Segmented
          label={t('tableStaff.choice.label')}
          hideLabel
          hint={t(`tableStaff.choice.${choice}Hint`)}
          options={(['wait', 'protest'] as const).map((value) => ({
            value,
            label: t(`tableStaff.choice.${value}`),
          }))}
          value={choice}
          onChange={setChoice}
        />
      )}
      <p className="muted">
        {t('play.challenge.whichRule')} {!protest && children}
      </p>
      <div className={styles.rules}>
        {CLUE_RULES.map((rule) => (
          <button key={rule} type="button" onClick={() => onChoose(rule, protest)}>
            <b>{t(`term.clueRule.${rule}.title`)}</b>{' '}
            <span className="muted">{t(`term.clueRule.${rule}.text`)}</span>
            {guidance?.[rule] && <span>{t('tableStaff.guidance', { text: guidance[rule] })}</span>}
          </button>
        ))}
      </div>
    </>
  );
}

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
  const challenge = (rule: ClueRule, protest?: true) => {
    setChoosingFor(undefined);
    run({ type: 'challenge-clue', turn: clue.turn, rule, protest });
  };
  const title = disputed
    ? t('play.challenge.title', { clue: clueWord(clue) })
    : t('play.challenge.callInvalid', { clue: clueWord(clue) });
  const stakes = moderates
    ? t('play.challenge.moderatorStakes')
    : t('play.challenge.stakes', { count: left });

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
          {t('play.doubtful', { reason: finding.message })}
        </p>
      )}
      <Dialog open={choosingFor === clue.turn} title={title} onClose={() => setChoosingFor(undefined)}>
        <RuleChoice game={game} mayProtest={disputed && !moderates && !!game.fixture} onChoose={challenge}>
          {disputed ? stakes : t('play.challenge.immediate')}{' '}
          {disputed && !moderates && !isModerated(game) && t('disputes.standingByCounts')}
        </RuleChoice>
      </Dialog>
    </>
  );
}
