import {
  type ClueCount,
  type GameView,
  type Judgement,
  MAX_CLUE_LENGTH,
  MODE_INFO,
  QUESTION_MARGIN_MS,
} from '@tradecraft/contracts';
import { useState } from 'react';
import { useServerNow } from '../../../api';
import { t } from '../../../i18n';
import { Button, Field, Select } from '../../../ui';
import { CommandButton } from '../command-button';
import { useCommand } from '../use-command';
import { countText } from '../wording';
import { BookNote } from './book-note';
import styles from './controls.module.css';
import { useClueCheck } from './use-clue-check';

const COUNTS: ClueCount[] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 'unlimited'];
const COUNT_OPTIONS = COUNTS.map((count) => ({ value: String(count), label: countText(count) }));

function adviceOn(game: GameView, word: string, judgement: Judgement | undefined, targets: number) {
  const answers =
    game.answers?.filter((answered) => answered.word.toLowerCase() === word.toLowerCase()) ?? [];
  const answer = answers.findLast(({ silent }) => !silent);
  if (answer?.allowed) return { tone: 'good', text: t('play.clue.allowed') };
  if (answer) return { tone: 'danger', text: t('play.clue.turnedDown') };
  if (answers.at(-1)?.allowed) return { tone: 'brass', text: t('disputes.question.allowedBySilence') };
  if (judgement?.verdict === 'valid') return { tone: 'good', text: t('play.clue.valid') };
  if (judgement) {
    const reason = judgement.findings.find(({ verdict }) => verdict === judgement.verdict)?.message ?? '';
    return judgement.verdict === 'invalid'
      ? { tone: 'danger', text: t('play.clue.notAllowed', { reason }) }
      : { tone: 'brass', text: t('play.doubtful', { reason }) };
  }
  return {
    tone: 'neutral',
    text: targets > 0 ? t('play.clue.marked', { count: targets }) : t('play.clue.markHint'),
  };
}

function AskFirst({ game, turn, word }: { game: GameView; turn: number; word: string }) {
  const isTooLate = useServerNow(250) >= (game.turn?.deadline ?? Infinity) - QUESTION_MARGIN_MS;
  return (
    <CommandButton
      game={game}
      order={{ type: 'ask-first', turn, word }}
      size="small"
      className={styles.askFirst}
      title={t('play.clue.askHint')}
      disabled={isTooLate}
    >
      {isTooLate ? t('disputes.question.tooLate') : t('play.clue.ask')}
    </CommandButton>
  );
}

interface ClueFormProps {
  game: GameView;
  turn: number;
  targets: number[];
  /** Whether it is the viewer's turn to give one. */
  due: boolean;
}

export function ClueForm({ game, turn, targets, due }: ClueFormProps) {
  const [typed, setTyped] = useState(game.question?.word ?? '');
  const [chosenCount, setChosenCount] = useState<ClueCount>();
  const { run, busy } = useCommand(game);
  const word = typed.trim();
  const count = chosenCount ?? Math.min(9, targets.length || 1);
  const advice = adviceOn(game, word, useClueCheck(game, due ? word : ''), targets.length);
  const someoneCanAnswer =
    MODE_INFO[game.mode].competitive || game.seats.some(({ role }) => role === 'moderator');

  // The draft is kept through a pause, a review or a question.
  if (!due || game.question) return null;
  return (
    <form
      className={styles.clueForm}
      onSubmit={(event) => {
        event.preventDefault();
        run({ type: 'give-clue', turn, word, count, targets: targets.length > 0 ? targets : undefined });
      }}
    >
      <Field
        label={t('play.clue.label')}
        hideLabel
        placeholder={t('play.clue.label')}
        className={styles.clueWord}
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
        required
        maxLength={MAX_CLUE_LENGTH}
        lang={game.pack.language}
        dir="auto"
        autoComplete="off"
        autoCapitalize="none"
        enterKeyHint="send"
        aria-describedby="clue-advice"
      />
      <Select
        label={t('play.clue.count')}
        hideLabel
        options={COUNT_OPTIONS}
        value={String(count)}
        onChange={(value) => setChosenCount(value === 'unlimited' ? value : Number(value))}
      />
      <Button type="submit" variant="primary" busy={busy}>
        {t('play.clue.give')}
      </Button>
      <div className={styles.advice}>
        <p id="clue-advice" role="status" data-tone={advice.tone}>
          {advice.text}
        </p>
        {someoneCanAnswer && word && <AskFirst game={game} turn={turn} word={word} />}
      </div>
      <BookNote game={game} word={word} />
    </form>
  );
}
