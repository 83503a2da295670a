import { NOBODY, type Pairing, type EntrantId } from '../side';

const turned = ({ home, away }: Pairing): Pairing => ({ home: away, away: home });
const byeAtHome = (pairing: Pairing) => (pairing.home === NOBODY ? turned(pairing) : pairing);

/**
 * Every round of a group, by the circle method: one team stays put while the others rotate.
 * Starts differ from non-starts by at most one in a leg, and the second leg mirrors the first.
 */
export function roundRobin(teams: readonly EntrantId[], legs: 1 | 2): Pairing[][] {
  const circle = [...teams];
  const pivot = teams.length % 2 === 1 ? NOBODY : (circle.pop() as EntrantId);
  const at = (index: number) => circle[(index + circle.length) % circle.length] as EntrantId;

  const firstLeg = circle.map((_, round) => {
    const pairings: Pairing[] = [];
    for (let step = 1; step < circle.length / 2; step++) {
      const pairing = { home: at(round + step), away: at(round - step) };
      pairings.push(step % 2 === 1 ? pairing : turned(pairing));
    }
    const withPivot = { home: pivot, away: at(round) };
    return [...pairings, round % 2 === 1 ? withPivot : turned(withPivot)];
  });
  const rounds = legs === 1 ? firstLeg : [...firstLeg, ...firstLeg.map((round) => round.map(turned))];
  return rounds.map((round) => round.map(byeAtHome));
}
