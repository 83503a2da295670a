// `npm run bench:pairing [-- TEAMS [ROUNDS [PEOPLE]]]`: times each round's pairing of a Swiss, and each draw of a mixer.
import { type PairingJob, pairField, simulateMixer, simulateTournament } from '@tradecraft/competition';
import { seededRandom } from '@tradecraft/words';

const TARGETS = { swiss: { size: 256, milliseconds: 5000 }, mixer: { size: 200, milliseconds: 2000 } };

const [teams = TARGETS.swiss.size, rounds = 9, people = TARGETS.mixer.size] = process.argv
  .slice(2)
  .map(Number);

function measure(
  what: string,
  size: number,
  target: typeof TARGETS.swiss,
  play: (pair: typeof pairField) => unknown,
) {
  const times: number[] = [];
  play((job) => {
    const start = performance.now();
    const pairings = pairField(job);
    times.push(Math.round(performance.now() - start));
    return pairings;
  });

  const slowest = Math.max(...times);
  console.log(`${size} ${what}, milliseconds for each round: ${times.join(', ')}. Slowest: ${slowest}.`);
  if (size <= target.size && slowest >= target.milliseconds) {
    console.error(`That misses the target of ${target.milliseconds} ms.`);
    process.exitCode = 1;
  }
}

/** With ratings no draw is perfect, so the search never stops early. */
function withWishesAndRatings({ format, field }: PairingJob): PairingJob {
  const random = seededRandom(1);
  const player = (number: number) => `Player ${number}`;
  const ratings = Object.fromEntries(
    Array.from({ length: people }, (_, index) => [player(index + 1), 1200 + random(600)]),
  );
  const wishes = Array.from({ length: Math.floor(people / 10) }, (_, index) => ({
    kind: index % 2 === 0 ? ('together' as const) : ('apart' as const),
    people: [player(2 * index + 1), player(2 * index + 2)] as [string, string],
  }));
  return { format, field: { ...field, ratings, wishes } };
}

measure('teams', teams, TARGETS.swiss, (pair) =>
  simulateTournament({ format: 'swiss', teams, rounds, seed: 1 }, pair),
);
measure('people in a mixer', people, TARGETS.mixer, (pair) =>
  simulateMixer({ players: people, sideSize: 3, rounds, seed: 1 }, (job) => pair(withWishesAndRatings(job))),
);
