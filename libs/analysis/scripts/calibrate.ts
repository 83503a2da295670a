// Bots of unequal skill play each other. It gives the SHARPNESS that would have foretold their games best.
import { Bot } from '@tradecraft/bots';
import { timelineOf } from '@tradecraft/rules';
import { seededRandom } from '@tradecraft/words';
import { BotTable, referee } from '../../bots/scripts/self-play';
import { storyOf } from '../src';
import { sharpened, SHARPNESS } from '../src/chance/players';

const GAMES = 500;
/** Apart from those that `measure.ts` scores. */
const FIRST_SEED = 1000;
const SLOPPINESS = [0, 0.1, 0.2, 0.3];

const bot = new Bot(referee);
const random = seededRandom('skills');
const forecasts = Array.from({ length: GAMES }, (_, game) => {
  const [red, blue] = [0, 1].map(() => SLOPPINESS[random(SLOPPINESS.length)]);
  const { events, state } = new BotTable({ mode: 'classic', seed: FIRST_SEED + game }).play((situation) =>
    bot.move({ ...situation, sloppiness: situation.person.startsWith('red') ? red : blue }),
  );
  const { chances } = storyOf(events, state.game);
  return timelineOf(events, state.game).flatMap(({ move }, index) =>
    move?.type === 'give-clue' ? { chance: chances[index - 1] ?? NaN, outcome: chances.at(-1) ?? NaN } : [],
  );
}).flat();

const scores = Array.from({ length: 31 }, (_, step) => {
  const sharpness = 0.5 + step * 0.05;
  const errors = forecasts.map(
    ({ chance, outcome }) => (sharpened(chance, sharpness / SHARPNESS) - outcome) ** 2,
  );
  return { sharpness, brier: errors.reduce((sum, error) => sum + error) / errors.length };
});
for (const { sharpness, brier } of scores.sort((one, other) => one.brier - other.brier))
  console.log(
    `Sharpness ${sharpness.toFixed(2)}: Brier score ${brier.toFixed(4)} over ${forecasts.length} clues`,
  );
