'use client';
import type { Colour, NightOrder, NightRound, NightSide, NightTable, NightView } from '@tradecraft/contracts';
import { useServerNow } from '../../api';
import { figure, rich, t } from '../../i18n';
import { ActionButton, identityLabel, Timer, type WarnedProps } from '../../ui';
import { sendToNight } from './live';

export function OrderButton({ night, order, ...button }: WarnedProps & { night: string; order: NightOrder }) {
  return <ActionButton action={() => sendToNight(night, order)} {...button} />;
}

export const isOver = ({ status }: NightView) => status === 'finished' || status === 'cancelled';

export const otherColour = (colour: Colour): Colour => (colour === 'red' ? 'blue' : 'red');

export const peopleOn = ({ spymaster, operatives }: NightSide) =>
  spymaster ? [spymaster, ...operatives] : operatives;

export const sideName = (table: NightTable, colour: Colour) => table[colour].team ?? identityLabel(colour);

export const tableName = ({ number, isFinal }: NightTable) =>
  t(isFinal ? 'nights.table.final' : 'nights.table.name', { number });

/** Of a result, or of a side's report. */
export function outcomeText(table: NightTable, outcome: Partial<NonNullable<NightTable['result']>>): string {
  if (!outcome.winner) return t('nights.table.calledOff');
  const sides = {
    winner: sideName(table, outcome.winner),
    loser: sideName(table, otherColour(outcome.winner)),
  };
  if (outcome.forfeit) return t('nights.table.wonByForfeit', sides);
  if (!outcome.agentsLeft) return t('nights.table.won', sides);
  return t(outcome.assassin ? 'nights.table.wonByAssassin' : 'nights.table.wonByAgents', {
    ...sides,
    count: outcome.agentsLeft,
  });
}

export function useIsTimeUp(round: NightRound | null): boolean {
  const now = useServerNow();
  return !!round?.endsAt && round.endsAt <= now;
}

export function RoundClock({ round }: { round: NightRound }) {
  const isUp = useIsTimeUp(round);
  if (round.endsAt === null) return null;
  return (
    <span>{isUp ? t('nights.timeUp') : rich('nights.timeLeft', { time: <Timer to={round.endsAt} /> })}</span>
  );
}

// A hyphen is easily missed before a figure.
export const signed = (value: number) => figure(value).replace('-', '−');
