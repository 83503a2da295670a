import { type CaseFile, CLUE_RULES, type GameView, MODE_INFO } from '@tradecraft/contracts';
import { t } from '../../../i18n';
import { Select } from '../../../ui';
import { ruleOptions } from '../precedents/rule-options';
import { NoteField } from '../repairs/note-field';
import { VerdictForm } from './verdict-form';

function penaltyText({ mode, rules }: GameView): string {
  if (mode === 'duet') return t('desk.ruling.penalty.lose-turn');
  return t(`desk.ruling.penalty.${MODE_INFO[mode].competitive ? rules.penalty : 'end-turn'}`);
}

const remedies = () => [
  { value: '', label: t('desk.ruling.usual') },
  { value: 'void', label: t('desk.ruling.void') },
  { value: 'award', label: t('desk.ruling.award') },
];

export function RulingForm({ file: { case: item, game } }: { file: CaseFile }) {
  const clue = game.clues.find(({ turn }) => turn === item.clue?.turn);
  if (!clue) return null;
  const wonCards = clue.guesses.some(({ identity }) => identity === clue.team || identity === 'agent');
  const ruling = { type: 'rule-on-clue', turn: clue.turn } as const;
  return (
    <VerdictForm
      game={game}
      verdicts={[
        {
          label: t('desk.ruling.valid'),
          confirm: t('desk.ruling.confirmValid'),
          key: 'v',
          effect: t(item.team ? 'desk.ruling.failedChallenge' : 'desk.ruling.validEffect'),
          order: (value) => ({ ...ruling, verdict: 'valid', note: value('note') || undefined }),
        },
        {
          label: t('desk.ruling.invalid'),
          confirm: t('desk.ruling.confirmInvalid'),
          key: 'i',
          effect: penaltyText(game),
          fields: (
            <>
              <Select
                label={t('desk.ruling.rule')}
                name="rule"
                options={ruleOptions()}
                defaultValue={item.rule}
              />
              {wonCards && (
                <Select
                  label={t('desk.ruling.remedy')}
                  name="remedy"
                  hint={t('desk.ruling.remedyHint')}
                  options={remedies().filter(
                    ({ value }) => value !== 'award' || MODE_INFO[game.mode].competitive,
                  )}
                />
              )}
            </>
          ),
          order: (value) => ({
            ...ruling,
            verdict: 'invalid',
            rule: CLUE_RULES.find((rule) => rule === value('rule')),
            remedy: (['void', 'award'] as const).find((remedy) => remedy === value('remedy')),
            note: value('note') || undefined,
          }),
        },
      ]}
    >
      <NoteField hint={t('desk.ruling.noteHint')} />
    </VerdictForm>
  );
}

/** For a held clue, or one that its spymaster asks about first. */
export function AnswerForm({ file: { case: item, game } }: { file: CaseFile }) {
  if (!item.clue) return null;
  const answer = { type: 'answer-question', turn: item.clue.turn, word: item.clue.word } as const;
  return (
    <VerdictForm
      game={game}
      verdicts={[
        {
          label: t('desk.ruling.allow'),
          confirm: t('desk.ruling.confirmAllow'),
          key: 'v',
          effect: t(item.kind === 'held-clue' ? 'desk.ruling.allowHeld' : 'desk.ruling.allowAsked'),
          order: () => ({ ...answer, allow: true }),
        },
        {
          label: t('desk.ruling.turnDown'),
          confirm: t('desk.ruling.confirmTurnDown'),
          key: 'i',
          effect: t('desk.ruling.turnDownEffect'),
          order: () => ({ ...answer, allow: false }),
        },
      ]}
    />
  );
}
