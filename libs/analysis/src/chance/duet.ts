// The chance of success in Duet.
import { ASSASSIN_WEIGHT, COUNTS, insightOf, Memo, SUDDEN_DEATH_HIT, type Guessing } from './players';

/** The agents that are left: on the giver's key alone, on the partner's alone, and on both. */
export interface Mission {
  giver: number;
  partner: number;
  shared: number;
  /** This one included. With none it is sudden death. */
  turns: number;
}

/** The cards that are an agent on neither key stay in the way all game. */
const NO_AGENTS = 10;
const ASSASSINS = 3;

const [clues, guesses] = [new Memo(), new Memo()];
const keyOf = ({ giver, partner, shared, turns }: Mission) => [giver, partner, shared, turns];

export function beforeDuetClue(mission: Mission): number {
  const { giver, partner, shared, turns } = mission;
  const left = giver + partner + shared;
  if (left === 0 || turns === 0) return SUDDEN_DEATH_HIT ** left;
  if (giver + shared === 0) return beforeDuetClue({ ...mission, giver: partner, partner: giver });
  return clues.of(keyOf(mission), () =>
    COUNTS.reduce(
      (sum, { count, share }) =>
        sum + share * whileDuetGuessing(mission, { count: Math.min(count, giver + shared), made: 0 }),
      0,
    ),
  );
}

const afterTurn = ({ giver, partner, shared, turns }: Mission) =>
  beforeDuetClue({ giver: partner, partner: giver, shared, turns: Math.max(0, turns - 1) });

export function whileDuetGuessing(mission: Mission, guessing: Guessing): number {
  const { giver, partner, shared } = mission;
  const { count, made } = guessing;
  const agents = giver + shared;
  if (agents === 0) return afterTurn(mission);

  return guesses.of([...keyOf(mission), count, made], () => {
    // There is no cap, and every guess past the count is like the first of them.
    const next = { count, made: Math.min(count, made + 1) };
    const onOwn = giver > 0 ? whileDuetGuessing({ ...mission, giver: giver - 1 }, next) : 0;
    const onShared = shared > 0 ? whileDuetGuessing({ ...mission, shared: shared - 1 }, next) : 0;
    const onAgent = (giver * onOwn + shared * onShared) / agents;

    const insight = insightOf(guessing);
    const bystanders = NO_AGENTS + partner - ASSASSINS;
    const eachCard = (1 - insight) / (agents + bystanders + ASSASSINS * ASSASSIN_WEIGHT);
    const goingOn = insight * onAgent + eachCard * (agents * onAgent + bystanders * afterTurn(mission));
    return made === 0 ? goingOn : Math.max(goingOn, afterTurn(mission));
  });
}
