import { LEAGUE_LIMITS, PACK_LIMITS, RECORD_LIMITS } from '@tradecraft/contracts';
import { builtInPack } from '@tradecraft/packs';
import { TABLE_LIMITS } from '@tradecraft/tabular';
import { scriptFor } from '../script';

const times = <Item>(length: number, make: (index: number) => Item) =>
  Array.from({ length }, (_, index) => make(index));

export function largestRoster(): Buffer {
  const rows = times(LEAGUE_LIMITS.rosterRows - 1, (row) =>
    [`Équipe ${row % LEAGUE_LIMITS.teams}`, `Zoë Player ${row}`, `player${row}@example.org`].join(),
  );
  return Buffer.from(['Team,Player,Email', ...rows].join('\n'));
}

const word = (index: number) => `Café ${index}`;

export const largestWordList = () => Buffer.from(times(TABLE_LIMITS.rows, word).join('\n'));

export const largestPack = () => ({
  kind: 'words',
  cards: times(PACK_LIMITS.cards.words.most, (index) => ({ word: word(index) })),
});

/** A GIF of 256 by 256 pixels, as far as its first and last bytes go. */
export function largestPicture(): Buffer {
  const bytes = Buffer.alloc(2 * 1024 * 1024);
  bytes.write('GIF89a\0\x01\0\x01', 'latin1');
  return bytes.fill(';', bytes.length - 1);
}

/** One whole game again and again, with another first card each time. */
export function largestRecordFile(): Buffer {
  const [, ...others] = (builtInPack('english')?.cards ?? []).slice(0, 25).map(({ word }) => word);
  const key = Object.entries({ red: 9, blue: 8, bystander: 7, assassin: 1 }).flatMap(([identity, count]) =>
    times(count, () => identity),
  );
  const cards = [word(0), ...others].map((word, index) => ({ word, identity: key[index] }));
  const moves = scriptFor({ cards, turn: { team: 'red' } }).map(({ seat, move }) => ({
    ...move,
    team: seat < 2 ? 'red' : 'blue',
    turn: undefined,
    guessesMade: undefined,
  }));
  const result = { winner: moves.at(-1)?.team, reason: 'all-agents' };
  const line = (index: number) =>
    `${JSON.stringify({ mode: 'classic', deal: { words: [word(index), ...others], key, first: 'red' }, moves, result })}\n`;
  const { bytes, records } = RECORD_LIMITS.upload;
  const count = Math.min(records, Math.floor(bytes / Buffer.byteLength(line(records))));
  return Buffer.from(times(count, line).join(''));
}
