import { nextStep, pairsEachRound, peopleIn, planOf, type Wish } from '@tradecraft/competition';
import type { NightDesk } from '@tradecraft/contracts';
import { PROPOSED } from '../hosting';
import { colourIn, isOver, type Night, roundsBegun, tablesOf } from '../night';
import { hasEnoughPeople, isRoundOn } from '../rounds';
import { roundsPlanned } from './night.view';
import { once } from './once';
import { namedIn, tableViews } from './room.view';

function stepOf(night: Night): NightDesk['step'] {
  if (isOver(night)) return 'none';
  if (isRoundOn(night)) return 'await-results';
  const { step } = nextStep(night.tournament);
  if (step === 'publish-round') return 'start-round';
  if (step === 'await-results') return step;
  if (step === 'too-few-teams') return 'gather';
  const isMixer = night.row.kind === 'mixer';
  if (!isMixer && night.tournament.entrants.length > 1) return 'draw';
  return !hasEnoughPeople(night) ? 'gather' : isMixer ? 'draw' : 'make-teams';
}

function wishViews(night: Night, round: number): NightDesk['wishes'] {
  const sides = tablesOf(night, round).flatMap(({ lineUps }) =>
    lineUps ? [lineUps.home, lineUps.away] : [],
  );
  const sideOf = new Map(sides.flatMap((side) => peopleIn(side).map((person) => [person, side] as const)));
  const isBroken = ({ kind, people: [a, b] }: Wish) =>
    sideOf.has(a) && sideOf.has(b) && (sideOf.get(a) === sideOf.get(b)) !== (kind === 'together');
  const named = namedIn(night);
  return night.wishes.map((wish) => ({
    kind: wish.kind,
    people: [named(wish.people[0]), named(wish.people[1])],
    isBroken: isBroken(wish),
  }));
}

export const deskView = once((night): NightDesk => {
  const { row, tournament } = night;
  const [plan, step, begun, named] = [
    planOf(tournament, 1),
    stepOf(night),
    roundsBegun(night),
    namedIn(night),
  ];
  const [people, tables] = [[...night.people.values()], tablesOf(night, begun)];
  const mixer = plan.format === 'mixer' ? plan : { sideSize: PROPOSED.sideSize, final: false };
  return {
    step,
    round: step === 'await-results' || step === 'none' ? begun : begun + 1,
    format: plan.format,
    settings: {
      medium: row.medium,
      doorOpen: row.door_open,
      rounds: pairsEachRound(plan) ? plan.rounds : Math.min(roundsPlanned(night), PROPOSED.rounds),
      roundMinutes: row.round_minutes,
      sideSize: mixer.sideSize,
      balanced: row.balanced,
      final: mixer.final,
    },
    draft: step === 'start-round' ? tableViews(night, begun + 1) : [],
    wishes: wishViews(night, begun + 1),
    calls: people
      .flatMap(({ person, called_at: at }) =>
        at === null
          ? []
          : {
              person: named(person),
              at,
              table: tables.findIndex((match) => colourIn(match, person)) + 1 || null,
            },
      )
      .sort((a, b) => a.at - b.at),
    removed: people.flatMap(({ person, presence }) => (presence === 'removed' ? named(person) : [])),
  };
});
