import type { INestApplication } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import type { Arrangement, LeagueTeam, MatchView, Page } from '@tradecraft/contracts';
import { randomUUID } from 'node:crypto';
import { IssueLink } from '../people/people.messages';
import type { Organiser } from './organiser';
import type { OwnApi } from './own-api';
import type { StandIns } from './stand-ins';

const DAY = 86_400_000;
const WEEKLY_TEAMS = 8;
/** The second round opened three days ago. */
const DAYS_SINCE_OPENING = 10;
const SLOTS = 3;
const EVENINGS = [1, 2, 3, 4, 5, 6, 7].map((day) => ({ day, from: '19:00', until: '22:00' }));

interface Stage {
  app: INestApplication;
  organiser: Organiser;
  bots: StandIns;
  teams: LeagueTeam[];
  /** The person whose match is left for them to arrange. */
  visitor?: string;
  until: (isDone: () => Promise<boolean>) => Promise<void>;
}

/** The captains of one tournament, who use its routes as any would. */
class Captains {
  constructor(
    private readonly stage: Stage,
    private readonly path: string,
  ) {}

  async offer({ number: match }: MatchView, side: MatchView['home'], text: string): Promise<number[]> {
    const captain = await this.of(side);
    await captain.put('/me/availability', { timeZone: 'Europe/Lisbon', weekly: EVENINGS, away: [] });
    const { suggestions } = await captain.post<Arrangement>(`${this.path}/matches/${match}/messages`, {
      id: randomUUID(),
      text,
    });
    const slots = suggestions.slice(-SLOTS).map(({ startsAt }) => startsAt);
    await captain.command(this.path, { type: 'offer-times', match, slots });
    return slots;
  }

  async agree(match: MatchView): Promise<void> {
    const startsAt = (await this.offer(match, match.home, 'Any evening suits us.')).at(-1);
    const answer = { type: 'answer-proposal', match: match.number, startsAt, accept: true };
    await (await this.of(match.away)).command(this.path, answer);
  }

  private async of({ team }: MatchView['home']): Promise<OwnApi> {
    const { app, organiser, teams } = this.stage;
    const captain = teams.find(({ id }) => id === team?.id)?.members[0]?.id ?? '';
    return organiser.api.asHolderOf(await app.get(CommandBus).execute(new IssueLink('claim', captain)));
  }
}

/** A season in its second week: one match is played, one agreed, one has silent teams, and the visitor has an offer to answer. */
export async function openWeeklyLeague(stage: Stage): Promise<string> {
  const { organiser, bots, teams, visitor, until } = stage;
  const toPlay = new Set<string | null>();
  // Until its id is known, it is the only tournament with games to play.
  const weekly: { id?: string } = {};
  bots.direct = () => ({ hurry: true });
  bots.staysAway = ({ id, fixture, ready }) =>
    fixture?.tournament === (weekly.id ?? fixture?.tournament) && !toPlay.has(id) && ready.length === 0;

  const firstRound = new Date(Date.now() - DAYS_SINCE_OPENING * DAY).toISOString().replace(/T.*/, 'T09:00');
  weekly.id = await organiser.plan({
    name: 'Weekly Season 1: First Division',
    description:
      'It runs by itself, a round a week. The demo player has times to answer, and two teams have yet to offer any.',
    plan: {
      autoPublish: true,
      seeding: 'manual',
      graceMinutes: 15,
      stages: [
        { format: 'round-robin', schedule: { firstRound, every: 1, unit: 'weeks', windowMinutes: 7 * 1440 } },
      ],
    },
    teams: teams.slice(0, WEEKLY_TEAMS),
  });
  const path = `/tournaments/${weekly.id}`;
  const round = async (number: number) =>
    (await organiser.api.get<Page<MatchView>>(`${path}/matches?round=${number}`)).items;
  await until(async () => (await round(2)).some(({ currentGame }) => currentGame));

  const own = teams.find(({ members }) => members.some(({ id }) => id === visitor))?.id;
  const isOwn = ({ team }: MatchView['home']) => team?.id === own;
  const thisWeek = await round(2);
  const visitors = thisWeek.find(({ home, away }) => isOwn(home) || isOwn(away));
  const [played, agreed] = thisWeek.filter((match) => match !== visitors);
  if (!visitors || !played || !agreed) return weekly.id;

  for (const { currentGame } of [...(await round(1)), played]) {
    toPlay.add(currentGame);
    if (currentGame) bots.lookAt(currentGame);
  }
  const captains = new Captains(stage, path);
  await captains.agree(agreed);
  await captains.offer(
    visitors,
    isOwn(visitors.home) ? visitors.away : visitors.home,
    'Beep. Would one of these suit you?',
  );
  await until(async () =>
    [...(await round(1)), ...(await round(2))].every(({ currentGame }) => !toPlay.has(currentGame)),
  );
  return weekly.id;
}
