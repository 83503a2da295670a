import { MINUTE_MS } from '@tradecraft/contracts';
import {
  evolve,
  isSide,
  type Match,
  matchesOf,
  matchOf,
  nextStep,
  openGameOf,
  pairingField,
  ratedGames,
  resultOf,
  type SideId,
  standingsOf,
  type Tournament,
} from '../../src';
import { same } from '../../src/same';
import { Event } from '../event';
import type { Game } from './games';
import { check } from './invariants';
import type { World } from './world';

/** Gives the match its final facts at the first attempt. */
function playRight(
  right: Event,
  world: World,
  { number, home, away, award, games, timeCalled }: Match,
): void {
  const own = () => matchOf(right.tournament, number);
  check(own().home === home && own().away === away, `match ${number} has other teams than it should`);
  if (!isSide(home) || !isSide(away)) return;
  if (award?.kind === 'entered' || award?.cause === 'organiser')
    return void right.run({ type: 'set-result', match: number, ruling: award });

  for (const { id } of games.toSorted((a, b) => a.number - b.number)) {
    const { winner, asPlayed, endedAt = 0 } = world.games.get(id);
    const open = openGameOf(own());
    if (!winner || !open) continue;
    const margin = asPlayed?.kind === 'won' && asPlayed.winner === winner ? asPlayed.margin : 0;
    const outcome = { kind: 'won', winner, margin, rated: true } as const;
    right.run({ type: 'record-game', gameId: open.id, outcome, at: endedAt });
  }
  if (resultOf(right.tournament, own())) return;
  if (award) {
    right.now += MINUTE_MS;
    right.run({
      type: 'expire',
      match: number,
      ready: [home, away].filter((one) => !award.absent.includes(one)),
    });
  } else if (timeCalled) right.run({ type: 'call-time', match: number, ready: [home, away] });
}

/** The same tournament with no appeal, correction or return. Swiss rounds that were published stand. */
function rightHistory(world: World): Tournament {
  const { plan, entrants, stages } = world.tournament;
  const unscheduled = plan.stages.map((stage) => ({ ...stage, schedule: undefined }));
  const right = new Event(
    { stages: unscheduled, graceMinutes: 1 },
    entrants.map(({ id }) => id),
  );
  stages.forEach(({ rounds }, index) => {
    const stage = index + 1;
    right.start();
    for (let round = 1; round <= rounds.length; round++) {
      const matches = matchesOf(world.tournament, stage, round);
      const field = nextStep(right.tournament).step === 'pair-round' && pairingField(right.tournament);
      const pairings = matches.map(({ home, away }) => ({ home: home as SideId, away: away as SideId }));
      if (field) right.run({ type: 'pair-round', round, field, pairings });
      if (nextStep(right.tournament).step === 'publish-round')
        right.run({ type: 'publish-round', stage, round });
      for (const match of matches) playRight(right, world, match);
    }
    for (const { id: team, withdrawal } of entrants) {
      if (withdrawal?.stage === stage)
        right.tournament = evolve(right.tournament, {
          type: 'team-withdrew',
          team,
          struck: withdrawal.struck,
        });
    }
  });
  return right.tournament;
}

const ratedIn = (tournament: Tournament) =>
  ratedGames([tournament])
    .map(({ endedAt, winner, loser }) => `${endedAt} ${winner.team} ${loser.team}`)
    .sort();

const creditOf = ({ endedAt, credited, teams }: Game) =>
  `${endedAt} ${credited} ${teams.find((team) => team !== credited)}`;

/** A rating is a fold over the rated games in finishing order, so equal games give equal ratings. */
export function checkAgainstRightHistory(world: World): void {
  const { tournament, games } = world;
  const right = rightHistory(world);
  for (let stage = 1; stage <= tournament.stages.length; stage++) {
    const isRight = same(standingsOf(tournament, stage), standingsOf(right, stage));
    check(isRight, `the table of stage ${stage} isn't that of a right history`);
  }
  const rated = ratedIn(right);
  check(same(ratedIn(tournament), rated), "a preview's ratings aren't those of a right history");
  const credited = games.where((game) => game.credited !== null).map(creditOf);
  check(same(credited.sort(), rated), "the leaderboards' ratings aren't those of a right history");
}
