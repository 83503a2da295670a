import { message } from '@tradecraft/contracts';
import type { Seats } from '../people/people.ports';
import { Refusal } from '../platform/refusal';

/** A name or a note that teammates can read would be a second clue, so nobody writes one from a seat. */
export async function refuseWordsInPlay(
  seats: Seats,
  writer: string,
  words: string | undefined,
): Promise<void> {
  if (words && (await seats.isPlaying(writer)))
    throw new Refusal(409, 'in-a-game', message('refusal.clubs.wordsInPlay'));
}
