import type { Puzzle, PuzzleMark } from '@tradecraft/contracts';
import { useEffect, useRef } from 'react';
import { reload, useServerNow } from '../../api';
import { render, rich, t } from '../../i18n';
import { ActionButton, CopyText, Link, Panel, Stack, Timer, useLocationPart } from '../../ui';
import { CrowdBars } from '../analysis/bars';
import { analysisPath, cardText } from '../analysis/wording';

/** None is a team's colour, so a pasted result tells nothing of the board. */
const SQUARES: Record<PuzzleMark, string> = { meant: '🟩', agent: '🟨', miss: '⬜', assassin: '⬛' };

export const foundIn = ({ picks }: Puzzle) => picks.filter(({ mark }) => mark === 'meant').length;

function Next({ at }: { at: number }) {
  return useServerNow() < at ? (
    <p className="muted">{rich('puzzle.next', { time: <Timer to={at} /> })}</p>
  ) : (
    <ActionButton action={() => reload('GET /puzzle')}>{t('puzzle.newOne')}</ActionButton>
  );
}

export function Solution({ puzzle, done }: { puzzle: Puzzle; done: NonNullable<Puzzle['done']> }) {
  const { day, count, picks, streak, nextAt } = puzzle;
  const { solved, answer, crowd, game } = done;
  const result = t('puzzle.result', {
    day,
    squares: picks.map(({ mark }) => SQUARES[mark]).join(''),
    found: foundIn(puzzle),
    count,
    streak: t('puzzle.streak', { days: streak }),
    link: `${useLocationPart('origin') ?? ''}/puzzle`,
  });
  // The button that had the focus is gone.
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);

  return (
    <Panel>
      <Stack gap={1}>
        <h2 ref={heading} tabIndex={-1}>
          {solved ? t('puzzle.solved') : t('puzzle.failed')}
        </h2>
        <p>{t('puzzle.answer', { cards: answer.map((card) => cardText(puzzle, card)) })}</p>
        {game && (
          <p>
            {rich('puzzle.game', {
              game: <Link href={analysisPath(game.id, game.move)}>{render(game.title)}</Link>,
            })}
          </p>
        )}
      </Stack>
      <CopyText label={t('puzzle.paste')} text={result} />
      <Stack gap={2}>
        <h3 className="stamp muted">{t('puzzle.crowd')}</h3>
        <p>{t('puzzle.crowdSolved', { solved: crowd.solved, people: crowd.people })}</p>
        <CrowdBars game={puzzle} label={t('puzzle.crowd')} crowd={crowd} />
      </Stack>
      <Next at={nextAt} />
    </Panel>
  );
}
