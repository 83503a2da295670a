// `npm run bench:pairing [-- TEAMS [ROUNDS]]`: times the pairing of each round of a Swiss with random results.
import { pairField, simulateTournament } from '@tradecraft/competition';

const TARGET = { teams: 256, milliseconds: 5000 };
const [teams = TARGET.teams, rounds = 9] = process.argv.slice(2).map(Number);

const times: number[] = [];
simulateTournament({ format: 'swiss', teams, rounds, seed: 1 }, (job) => {
  const start = performance.now();
  const pairings = pairField(job);
  times.push(Math.round(performance.now() - start));
  return pairings;
});

const slowest = Math.max(...times);
console.log(`${teams} teams, milliseconds for each round: ${times.join(', ')}. Slowest: ${slowest}.`);
if (teams <= TARGET.teams && slowest >= TARGET.milliseconds) {
  console.error(`That misses the target of ${TARGET.milliseconds} ms.`);
  process.exitCode = 1;
}
