import type { GameView, Question, SeatView } from '@tradecraft/contracts';
import { render, rich, t } from '../../../i18n';
import { nameOf, Notice, Timer } from '../../../ui';
import { CommandButton } from '../command-button';

interface QuestionProps {
  game: GameView;
  question: Question;
  turn: number;
  seat?: SeatView;
}

/** A clue asked about first, or held by the strict referee. Operatives never receive it. */
export function QuestionNotice({ game, question, turn, seat }: QuestionProps) {
  const { team, word, held, findings, deadline } = question;
  const clue = (
    <b>
      “<bdi>{word}</bdi>”
    </b>
  );
  const fallback = (
    <span className="muted">{rich('play.question.timeLeft', { time: <Timer to={deadline} /> })}</span>
  );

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
