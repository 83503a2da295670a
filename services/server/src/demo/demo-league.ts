import type { INestApplication } from '@nestjs/common';
import type { LeagueTeam } from '@tradecraft/contracts';
import type { Game } from '@tradecraft/rules';
import { setTimeout as sleep } from 'node:timers/promises';
import { StartupError } from '../platform/startup-error';
import { Timers } from '../platform/timers';
import { CUP_RULES, VISITORS } from './cast';
import { furnishLeague } from './club-life';
import { openNight } from './demo-night';
import { DISPUTES } from './disputes';
import type { Entrance } from './entrances';
import { Organiser } from './organiser';
import { OwnApi } from './own-api';
import { StandIns, type Direction } from './stand-ins';
import { announceTour } from './tour';
import { openWeeklyLeague } from './weekly-league';

const POLL_MS = 200;
const GIVE_UP_AFTER_MS = 300_000;
const BETWEEN_ROUNDS_MS = 5000;
/** The season is played before the demo opens, so each of its games is a wait for the visitor. */
const SEASON_TEAMS = 8;
const [CUP_TEAMS, SWISS_TEAMS] = [8, 10];

type Progress = (line: string, isLast?: boolean) => void;

async function until(isDone: () => boolean | Promise<boolean>): Promise<void> {
  for (const giveUpAt = Date.now() + GIVE_UP_AFTER_MS; !(await isDone()); await sleep(POLL_MS)) {
    if (Date.now() > giveUpAt) throw new StartupError("The demo's games have stalled. Start it again.");
  }
}

/** Its first three matches each have a case, so that the replays and the desk's history hold rulings. */
async function playSeason(
  organiser: Organiser,
  moderator: OwnApi,
  bots: StandIns,
  teams: LeagueTeam[],
  progress: Progress,
) {
  bots.direct = ({ id, fixture }) => {
    const dispute = DISPUTES[Number(fixture?.match) - 1];
    const verdict = dispute === DISPUTES.at(-1) ? 'valid' : 'invalid';
    const onCase = ({ turn }: Game) =>
      moderator.command(`/games/${id}`, { type: 'rule-on-clue', turn: turn?.number, verdict });
    return { hurry: true, dispute, onCase };
  };
  const season = await organiser.open({
    name: 'Demo Season',
    description: 'Two groups and a knockout, played by bots in the seconds that the demo took to start.',
    plan: {
      stages: [
        { format: 'round-robin', name: 'Groups', groups: 2, advance: 2 },
        { format: 'single-elimination', name: 'Play-offs' },
      ],
    },
    teams: teams.slice(0, SEASON_TEAMS),
  });
  await until(async () => {
    const { status, progress: stage } = await organiser.advance(season);
    progress(`Playing a season: ${bots.finished} games over. ${stage}`, status === 'finished');
    return status === 'finished';
  });
  return season;
}

/** The visitor's match waits for them, and each of the others stops at a case. */
async function openCup(organiser: Organiser, bots: StandIns, teams: LeagueTeam[]) {
  const staged = new Map<string, Direction>();
  const disputed: string[] = [];
  bots.direct = (game) => {
    const hasVisitor = game.seats.some(({ person }) => person === bots.visitor);
    const dispute = DISPUTES[staged.size];
    if (dispute && !hasVisitor && !staged.has(game.id)) {
      const onCase = () => {
        staged.set(game.id, {});
        disputed.push(game.id);
      };
      staged.set(game.id, { hurry: true, dispute, onCase });
    }
    return staged.get(game.id) ?? {};
  };
  const cup = await organiser.open({
    name: 'Demo Cup',
    description: 'Yours to run. One match waits for the demo player, and three wait for a moderator to rule.',
    plan: { stages: [{ format: 'single-elimination' }] },
    rules: CUP_RULES,
    teams: teams.slice(0, CUP_TEAMS),
  });
  await until(() => disputed.length === DISPUTES.length);
  return { cup, disputedGame: disputed[0] as string };
}

/** Goes on for as long as the demo runs: each round follows the last, and each edition too. */
async function runSwiss(organiser: Organiser, timers: Timers, teams: LeagueTeam[]) {
  let edition = 0;
  const open = () =>
    organiser.open({
      name: `Demo Swiss ${++edition}`,
      description: 'Bots are playing this now, and its rounds follow each other by themselves.',
      plan: { stages: [{ format: 'swiss', rounds: 5, bestOf: 3 }] },
      teams: teams.slice(-SWISS_TEAMS),
    });
  let swiss = await open();
  timers.every("Running the demo's Swiss", BETWEEN_ROUNDS_MS, async () => {
    if ((await organiser.advance(swiss)).status === 'finished') swiss = await open();
  });
}

/** Makes the demo's league on a server that is listening, by the routes and commands that anyone's is made by. */
export async function stageDemo(app: INestApplication, progress: Progress): Promise<Entrance[]> {
  progress('Founding the demo league…', true);
  const organiser = await Organiser.foundLeague(new OwnApi(await app.getUrl()));
  const moderator = await organiser.addModerator();
  const teams = await organiser.addTeams();
  const bots = new StandIns(app);
  for (const { members, sloppiness } of teams) for (const { id } of members) bots.people.set(id, sloppiness);

  const season = await playSeason(organiser, moderator, bots, teams, progress);
  progress('Opening a weekly league, a cup with cases to rule on, and a Swiss to watch…', true);
  const visitor = teams.flatMap(({ members }) => members).find(({ name }) => name === VISITORS.player)?.id;
  const weekly = await openWeeklyLeague({ app, organiser, bots, teams, visitor, until });
  await furnishLeague(organiser, weekly, teams, until);
  bots.visitor = visitor;
  const cup = await openCup(organiser, bots, teams);
  await runSwiss(organiser, app.get(Timers), teams);
  const night = await openNight(new OwnApi(await app.getUrl()), bots);
  await announceTour(organiser, { season, weekly, ...cup, nightScreen: night.screen });

  return [
    { role: 'organiser', person: organiser.api.session?.person.id, next: `/leagues/${organiser.league}` },
    { role: 'moderator', person: moderator.session?.person.id, next: '/desk' },
    { role: 'player', person: bots.visitor, next: '/' },
    night.entrance,
  ].flatMap(({ person, ...entrance }) => (person ? [{ person, ...entrance }] : []));
}
