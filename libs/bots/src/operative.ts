import type { ClueView, GameView, Team } from '@tradecraft/contracts';
import { seededRandom } from '@tradecraft/words';
import type { Associations } from './associations';
import { agentOf, best, hasAgentsToFind, isDuetSide, uncovered, type OpenCard } from './board';
import { UNKNOWN_STRENGTH } from './clue-value';

/** The least association for a guess within the count, and for one beyond it. */
const SURE_ENOUGH = { promised: 0.25, extra: 0.5 };
/** An earlier clue with agents still to find tips the balance between cards. */
const WEIGHT_OF_EARLIER_CLUES = 0.15;
/** In Duet, one of a side's three assassins is its partner's too. */
const FEAR_OF_OWN_ASSASSIN = 0.08;
const TIE_BREAK = 0.001;

export interface Guesser {
  team: Team | null;
  /** How far each association may be misjudged. With 0 the bot plays its best. */
  sloppiness?: number;
}

const isUnfinished = ({ count, guesses, team }: ClueView) =>
  count === 'unlimited' || guesses.filter(({ identity }) => identity === agentOf(team)).length < count;

function guessable(view: GameView, team: Team | null): OpenCard[] {
  const cards = uncovered(view).filter(({ marks }) => !marks?.some((side) => side === team));
  // Then every agent that is left is on the side's own key too.
  const onlyOwnLeft = isDuetSide(team) && !hasAgentsToFind(view);
  return onlyOwnLeft ? cards.filter(({ identity }) => identity === 'agent') : cards;
}

/** The card to guess, or undefined to pass. */
export function chooseGuess(
  associations: Associations,
  view: GameView,
  { team, sloppiness = 0 }: Guesser,
): OpenCard | undefined {
  const { phase, guessesMade = 0 } = view.turn ?? {};
  const cards = guessable(view, team);
  const words = cards.map(({ word }) => word);
  const strengthsOf = ({ word }: ClueView) =>
    associations.ofClue(word, words).map((strength, at) => {
      // Seeded, so that the same view always gives the same move.
      const whim = seededRandom(`${view.id} ${word} ${words[at]}`)(2001) / 1000 - 1;
      return (strength ?? UNKNOWN_STRENGTH) + whim * (sloppiness + TIE_BREAK);
    });

  const heard = view.clues.filter((clue) =>
    isDuetSide(team) ? clue.team !== team : clue.team === view.turn?.team,
  );
  const clue = phase === 'guess' ? heard.at(-1) : undefined;
  const earlier = heard.filter((each) => each !== clue && isUnfinished(each)).map(strengthsOf);
  const now = clue ? strengthsOf(clue) : [];
  const isPromised = typeof clue?.count === 'number' && guessesMade < clue.count;

  const scores = cards.map(({ identity }, at) => {
    const byClue = now[at] ?? 0;
    const byEarlier = Math.max(0, ...earlier.map((strengths) => strengths[at] ?? 0));
    const fear = identity === 'assassin' ? FEAR_OF_OWN_ASSASSIN : 0;
    if (isPromised) return byClue + WEIGHT_OF_EARLIER_CLUES * byEarlier - fear;
    if (clue?.count === 'unlimited') return Math.max(byClue, byEarlier) - fear;
    return byEarlier - (clue?.count === 0 ? byClue : 0) - fear;
  });

  const mustGuess = guessesMade === 0 || phase === 'sudden-death';
  const isSure = Math.max(...scores) >= (isPromised ? SURE_ENOUGH.promised : SURE_ENOUGH.extra);
  return mustGuess || isSure ? best(cards, (_, at) => scores[at] ?? 0) : undefined;
}
