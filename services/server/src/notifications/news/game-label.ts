import { type Message, message } from '@tradecraft/contracts';
import { type Game, isPlayer } from '@tradecraft/rules';
import { nameOf } from '../../platform/notifier';

const MOST_NAMED = 3;

/** What a game is called in a sentence to `reader`. */
export function gameLabel({ fixture, seats, mode }: Game, reader?: string): Message {
  if (fixture?.squads.red.mixed) return fixture.title;
  if (fixture)
    return message('term.versus', { home: fixture.squads.red.name, away: fixture.squads.blue.name });
  const others = seats.filter((seat) => isPlayer(seat) && !seat.bot && seat.person !== reader);
  const players = others.slice(0, MOST_NAMED).map(({ person }) => nameOf(person));
  const name = message(`term.mode.${mode}.name`);
  return players.length > 0
    ? message('notice.casualGame', { mode: name, players })
    : message('notice.soloGame', { mode: name });
}
