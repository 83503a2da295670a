import { MODE_INFO, type Deal, type GameView, type Identity, type NewGame } from '@tradecraft/contracts';
import { randomUUID } from 'node:crypto';
import type { Answer, Client } from './client';
import type { TestServer } from './server';

const times = (count: number, identity: Identity) => Array<Identity>(count).fill(identity);

/** Cards 0 to 8 are red, 9 to 16 blue, 17 to 23 bystanders, and 24 is the assassin. */
export const DEAL: Deal = {
  words: `anchor barrel candle dragon engine falcon garden hammer island jacket kettle lantern mouse
    needle orchard pepper quilt rocket saddle tunnel umbrella violin walnut yacht zebra`.split(/\s+/),
  key: [...times(9, 'red'), ...times(8, 'blue'), ...times(7, 'bystander'), 'assassin'],
  first: 'red',
};

type Order = { type: string } & Record<string, unknown>;

const NEEDS_TURN =
  /^(give-clue|guess|pass|turn-hourglass|.*cover.*|.*question|ask-first|play-on|(?!hide|restore|review).*-clue)$/;

/** One game, and its people by seat: `red spymaster`, `blue operative`, `a player`, `operative`, `moderator`. */
export class Table {
  constructor(
    /** The view in the latest answer. */
    public latest: GameView,
    readonly people: Record<string, Client>,
  ) {}

  get id(): string {
    return this.latest.id;
  }

  person(who: string | Client): Client {
    const person = typeof who === 'string' ? this.people[who] : who;
    if (!person) throw new Error(`Nobody sits as ${who as string}`);
    return person;
  }

  /** Fills in a new command id and the latest turn number, unless the order has its own. */
  async attempt(who: string | Client, order: Order): Promise<Answer<GameView>> {
    const turn = NEEDS_TURN.test(order.type) ? { turn: this.latest.turn?.number ?? 0 } : {};
    const command = { commandId: randomUUID(), ...turn, ...order };
    const answer = await this.person(who).request<GameView>('POST', `/games/${this.id}/commands`, command);
    if (answer.status === 200) this.latest = answer.body;
    return answer;
  }

  async send(who: string | Client, order: Order): Promise<GameView> {
    const { status, body, text } = await this.attempt(who, order);
    if (status !== 200) throw new Error(`${order.type} got ${status}: ${text}`);
    return body;
  }

  view(who: string | Client): Promise<GameView> {
    return this.person(who).get(`/games/${this.id}`);
  }

  /** A clue from the team on turn, then its operative's guesses. */
  async play(word: string, count: number, ...cards: number[]): Promise<GameView> {
    const team = this.latest.turn?.team;
    await this.send(`${team} spymaster`, { type: 'give-clue', word, count });
    for (const card of cards) await this.send(`${team} operative`, { type: 'guess', card });
    return this.latest;
  }
}

interface TableOptions extends Partial<NewGame> {
  /** People to seat. Anyone missing is a new guest. */
  people?: Record<string, Client>;
  moderator?: boolean;
  start?: boolean;
}

/** Seats a guest in every place of the mode, and starts. A classic game gets `DEAL` unless `deal` is given as undefined. */
export async function openTable(server: TestServer, options: TableOptions = {}): Promise<Table> {
  const { people: given, moderator, start = true, mode = 'classic', ...setup } = options;
  const places = [...MODE_INFO[mode].places, ...(moderator ? [{ team: null, role: 'moderator' }] : [])];
  const seats = await Promise.all(
    places.map(async (place) => {
      const seat = [place.team, place.role].filter(Boolean).join(' ');
      return { place, seat, person: given?.[seat] ?? (await server.guest(`Guest ${seat}`)) };
    }),
  );
  const host = seats[0]?.person as Client;
  const deal = mode === 'classic' && !setup.pack ? DEAL : undefined;
  const table = new Table(
    await host.post('/games', { mode, deal, ...setup }),
    Object.fromEntries(seats.map(({ seat, person }) => [seat, person])),
  );
  for (const { place, person } of seats) await table.send(person, { type: 'take-seat', ...place });
  if (start) await table.send(host, { type: 'start' });
  return table;
}
