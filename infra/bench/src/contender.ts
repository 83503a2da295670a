export type ScriptedMove =
  | { type: 'give-clue'; turn: number; word: string; count: number }
  | { type: 'guess'; turn: number; card: number; guessesMade: number }
  | { type: 'pass'; turn: number; guessesMade: number };

/** Seats are numbered: red spymaster, red operative, blue spymaster, blue operative. */
export interface Step {
  seat: number;
  move: ScriptedMove;
}

/** Four sockets, and the moves of the games that they will play one after another. Each resolves when all four hold their view. */
export interface Lane {
  moves: (() => Promise<void>)[];
  /** Throws unless the last game has ended, then closes the sockets. */
  finish(): void;
}

export interface Contender {
  /** Games are created, joined and dealt here, before any clock starts. */
  prepareLane(games: number): Promise<Lane>;
  /** Resolves once the work that follows the moves is done, so that it can't spill into another server's pass. */
  settle?(): Promise<void>;
  stop(): Promise<void>;
}

export const SEATS = [
  { team: 'red', role: 'spymaster' },
  { team: 'red', role: 'operative' },
  { team: 'blue', role: 'spymaster' },
  { team: 'blue', role: 'operative' },
] as const;

/** Resolves a move when each of the four sockets has been sent a view. */
export class Arrivals {
  private awaited = 0;
  private settle = { resolve: () => {}, reject: (_error: Error) => {} };

  expect(send: () => void): Promise<void> {
    return new Promise((resolve, reject) => {
      this.awaited = SEATS.length;
      this.settle = { resolve, reject };
      send();
    });
  }

  arrived(): void {
    if (--this.awaited === 0) this.settle.resolve();
  }

  failed(reason: string): void {
    this.settle.reject(new Error(reason));
  }
}

export const repeat = <T>(times: number, make: (index: number) => Promise<T>): Promise<T[]> =>
  Promise.all(Array.from({ length: times }, (_, index) => make(index)));

/** Like `repeat`, with at most `width` under way at once. */
export async function repeatInTurn<T>(
  times: number,
  width: number,
  make: (index: number) => Promise<T>,
): Promise<T[]> {
  const made: T[] = [];
  let next = 0;
  await repeat(Math.min(width, times), async () => {
    for (let index = next++; index < times; index = next++) made[index] = await make(index);
  });
  return made;
}
