import type { CardView, GameView, SeatView } from '@tradecraft/contracts';
import { useState } from 'react';
import { suggest, useGameMessages } from '../../../api';
import { t } from '../../../i18n';
import { isToAct } from '../seats';

/** What a tap on a card means now. */
export type Task = 'clue' | 'guess' | 'cover';

function taskOf(game: GameView, seat?: SeatView): Task | undefined {
  const phase = isToAct(game, seat) ? game.turn?.phase : undefined;
  if (phase === 'ruling') return undefined;
  return phase === 'sudden-death' ? 'guess' : phase;
}

/** The cards that the viewer has tapped, and those that teammates point at. Neither outlasts its turn. */
export function usePicks(game: GameView, seat?: SeatView) {
  const turn = game.turn?.number ?? 0;
  const task = taskOf(game, seat);
  const moment = `${turn} ${task}`;
  const [tapped, setTapped] = useState({ moment, cards: [] as number[] });
  const [pointed, setPointed] = useState<Record<string, { turn: number; cards: number[] }>>({});

  useGameMessages(game.id, (message) => {
    if (message.type === 'suggestion' && message.game === game.id)
      setPointed((all) => ({ ...all, [message.person]: message }));
  });

  function canPick(card?: CardView) {
    if (!task || !card || card.revealed) return false;
    if (task === 'cover') return card.identity === game.turn?.cover?.identity;
    return task === 'clue' || !card.marks?.some((side) => side === seat?.team);
  }

  const picked = tapped.moment === moment ? tapped.cards.filter((index) => canPick(game.cards[index])) : [];

  function pick(index: number) {
    const kept = task === 'clue' ? picked : [];
    const cards = picked.includes(index) ? picked.filter((other) => other !== index) : [...kept, index];
    setTapped({ moment, cards });
    if (task === 'guess') suggest(game.id, turn, cards);
  }

  function pointedAtBy(index: number): string | undefined {
    if (game.cards[index]?.revealed || !game.turn) return undefined;
    const names = game.seats
      .filter(
        ({ person }) =>
          person !== seat?.person && pointed[person]?.turn === turn && pointed[person].cards.includes(index),
      )
      .map(({ name }) => name);
    return names.length > 1 ? t('play.votes', { count: names.length }) : names[0];
  }

  return { task, picked, pick, canPick: (index: number) => canPick(game.cards[index]), pointedAtBy };
}

export type Picks = ReturnType<typeof usePicks>;
