import { type CaseFile, CLUE_RULES, type GameView, MODE_INFO, type Team } from '@tradecraft/contracts';
import { useState } from 'react';
import { t } from '../../../i18n';
import { nameOf, Select } from '../../../ui';
import { AgainstBook } from '../precedents/against-book';
import { ruleOptions } from '../precedents/rule-options';
import { NoteField } from '../repairs/note-field';
import { VerdictForm } from './verdict-form';

type Remedy = 'usual' | 'void' | 'award';

function validEffect(game: GameView, challengers: Team | null): string {
  const team = game.teams.find(({ id }) => id === challengers);
  return team
    ? t('desk.ruling.failedChallenge', { team: nameOf(game, team.id), left: team.challengesLeft - 1 })
    : t('desk.ruling.validEffect');
}

function invalidEffect(game: GameView, giver: Team, remedy: Remedy): string {
  const other = game.teams.find(({ id }) => id !== giver)?.id ?? giver;
  const names = { team: nameOf(game, giver), other: nameOf(game, other) };
  if (remedy === 'award') return t('desk.ruling.effect.award', names);
  if (remedy === 'void')
    return t(game.fixture ? 'desk.ruling.effect.voidInMatch' : 'desk.ruling.effect.void');
  const effect = game.case?.ifInvalid;
  return effect ? t(`desk.ruling.effect.${effect}`, names) : '';
}

export function RulingForm({ file: { case: item, game, book } }: { file: CaseFile }) {
  const [remedy, setRemedy] = useState<Remedy>('usual');
  const clue = game.clues.find(({ turn }) => turn === item.clue?.turn);
  if (!clue) return null;
  const wonCards = clue.guesses.some(({ identity }) => identity === clue.team || identity === 'agent');
  const remedies: Remedy[] = MODE_INFO[game.mode].competitive
    ? ['usual', 'void', 'award']
    : ['usual', 'void'];
  const ruling = { type: 'rule-on-clue', turn: clue.turn } as const;
  return (
    <VerdictForm
      game={game}
      verdicts={[
        {
          label: t('desk.ruling.valid'),
          confirm: t('desk.ruling.confirmValid'),
          key: 'v',
          effect: validEffect(game, item.team),
          warning: <AgainstBook book={book} verdict="valid" />,
          order: (value) => ({ ...ruling, verdict: 'valid', note: value('note') || undefined }),
        },
        {
          label: t('desk.ruling.invalid'),
          confirm: t(`desk.ruling.confirmInvalid.${remedy}`),
          key: 'i',
          effect: invalidEffect(game, clue.team, remedy),
          warning: <AgainstBook book={book} verdict="invalid" />,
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
                  hint={t('desk.ruling.remedyHint')}
                  options={remedies.map((value) => ({ value, label: t(`desk.ruling.${value}`) }))}
                  value={remedy}
                  onChange={setRemedy}
                />
              )}
            </>
          ),
          order: (value) => ({
            ...ruling,
            verdict: 'invalid',
            rule: CLUE_RULES.find((rule) => rule === value('rule')),
            remedy: remedy === 'usual' ? undefined : remedy,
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
export function AnswerForm({ file: { case: item, game, book } }: { file: CaseFile }) {
  if (!item.clue) return null;
  const allowHeld = item.remaining === undefined ? 'desk.ruling.allowHeld' : 'desk.ruling.allowHeldLater';
  const answer = { type: 'answer-question', turn: item.clue.turn, word: item.clue.word } as const;
  return (
    <VerdictForm
      game={game}
      verdicts={[
        {
          label: t('desk.ruling.allow'),
          confirm: t('desk.ruling.confirmAllow'),
          key: 'v',
          effect: t(item.kind === 'held-clue' ? allowHeld : 'desk.ruling.allowAsked'),
          warning: <AgainstBook book={book} verdict="valid" />,
          order: () => ({ ...answer, allow: true }),
        },
        {
          label: t('desk.ruling.turnDown'),
          confirm: t('desk.ruling.confirmTurnDown'),
          key: 'i',
          effect: t('desk.ruling.turnDownEffect'),
          warning: <AgainstBook book={book} verdict="invalid" />,
          order: () => ({ ...answer, allow: false }),
        },
      ]}
    />
  );
}
