import type { GameView, Question, SeatView } from '@tradecraft/contracts';
import { render, rich, t } from '../../../i18n';
import { formatDuration, nameOf, Notice, Timer } from '../../../ui';
import { CommandButton } from '../command-button';

interface QuestionProps {
  game: GameView;
  turn: number;
  seat?: SeatView;
}

const Quoted = ({ word }: { word: string }) => (
  <b>
    “<bdi>{word}</bdi>”
  </b>
);

function timeLeft({ deadline, remaining, allowedBySilence, held }: Question) {
  if (remaining !== undefined) return rich('disputes.question.stopped', { time: formatDuration(remaining) });
  const time = <Timer to={deadline} />;
  if (!allowedBySilence) return rich('disputes.question.untilRefused', { time });
  return rich(held ? 'disputes.question.untilGiven' : 'disputes.question.untilAllowed', { time });
}

/** A clue asked about first, or held by the strict referee. Operatives never receive it. */
export function QuestionNotice({ game, turn, seat }: QuestionProps) {
  const { question, clearedClue } = game;
  if (clearedClue)
    return (
      <Notice tone="good">
        {rich('disputes.question.cleared', { clue: <Quoted word={clearedClue.word} /> })}
      </Notice>
    );
  if (!question) return null;

  const { team, word, held, findings } = question;
  const clue = <Quoted word={word} />;
  const fallback = <span className="muted">{timeLeft(question)}</span>;

  if (seat?.team === team) {
    return (
      <Notice
        actions={
          <CommandButton game={game} order={{ type: 'withdraw-question', turn }} size="small">
            {t('play.question.withdraw')}
          </CommandButton>
        }
      >
        {held ? rich('play.question.held', { clue }) : rich('play.question.asked', { clue })} {fallback}
      </Notice>
    );
  }

  const answer = (allow: boolean) => (
    <CommandButton
      game={game}
      order={{ type: 'answer-question', turn, allow, word }}
      size="small"
      variant={allow ? 'primary' : 'secondary'}
    >
      {allow ? t('play.question.allow') : t('play.question.turnDown')}
    </CommandButton>
  );
  return (
    <Notice
      actions={
        <>
          {answer(true)}
          {answer(false)}
        </>
      }
    >
      <span role="alert">
        {rich('play.question.asks', { team: nameOf(game, team), clue })}{' '}
        {findings[0] && render(findings[0].message)}
      </span>{' '}
      {fallback}
    </Notice>
  );
}
