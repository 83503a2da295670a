import type { GameView, Question, SeatView } from '@tradecraft/contracts';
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
    <span className="muted">
      Unanswered, it is allowed in <Timer to={deadline} />.
    </span>
  );

  if (seat?.team === team) {
    return (
      <Notice
        actions={
          <CommandButton game={game} order={{ type: 'withdraw-question', turn }} size="small">
            Withdraw
          </CommandButton>
        }
      >
        {held ? (
          <>{clue} is doubtful, so it is held for approval.</>
        ) : (
          <>You asked whether {clue} is allowed.</>
        )}{' '}
        {fallback}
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
      {allow ? 'Allow' : 'Turn down'}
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
        {nameOf(game, team)} asks in private: is {clue} allowed? {findings[0]?.reason}
      </span>{' '}
      {fallback}
    </Notice>
  );
}
