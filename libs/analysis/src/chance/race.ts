// The chance of the team on turn, in every mode with one key.
import { ASSASSIN_WEIGHT, COUNTS, insightOf, Memo, type Guessing } from './players';

/** The cards that are left. */
export interface Race {
  own: number;
  rival: number;
  bystanders: number;
  assassins: number;
  /** Co-op: the rival's whole turn is to cover one agent. */
  solo: boolean;
}

const [turns, guesses] = [new Memo(), new Memo()];
const keyOf = ({ own, rival, bystanders, assassins, solo }: Race) => [
  own,
  rival,
  bystanders,
  assassins,
  Number(solo),
];

export function beforeClue(race: Race): number {
  if (race.own === 0) return 1;
  if (race.rival === 0) return 0;
  return turns.of(keyOf(race), () =>
    COUNTS.reduce(
      (sum, { count, share }) =>
        sum + share * whileGuessing(race, { count: Math.min(count, race.own), made: 0 }),
      0,
    ),
  );
}

export function afterTurn(race: Race): number {
  const { own, rival, solo } = race;
  if (rival === 0) return 0;
  return solo
    ? beforeClue({ ...race, rival: rival - 1 })
    : 1 - beforeClue({ ...race, own: rival, rival: own });
}

/** After its first guess a team stops whenever that is the better bet. */
export function whileGuessing(race: Race, guessing: Guessing, capped = true): number {
  const { own, rival, bystanders, assassins } = race;
  const { count, made } = guessing;
  if (own === 0) return 1;
  if (capped && made > count) return afterTurn(race);

  return guesses.of([...keyOf(race), count, made, Number(capped)], () => {
    const insight = insightOf(guessing);
    const eachCard = (1 - insight) / (own + rival + bystanders + assassins * ASSASSIN_WEIGHT);
    const onAgent = whileGuessing({ ...race, own: own - 1 }, { count, made: made + 1 }, capped);
    const onRival = afterTurn({ ...race, rival: rival - 1 });
    const onBystander = bystanders > 0 ? afterTurn({ ...race, bystanders: bystanders - 1 }) : 0;
    const goingOn =
      insight * onAgent + eachCard * (own * onAgent + rival * onRival + bystanders * onBystander);
    return made === 0 ? goingOn : Math.max(goingOn, afterTurn(race));
  });
}
