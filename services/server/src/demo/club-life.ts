import type { LeagueTeam, LeagueView, MatchView, Page, TournamentView } from '@tradecraft/contracts';
import type { Organiser } from './organiser';
import { OwnApi } from './own-api';

const RULEBOOK = `# Conduct

Be on time, and be kind. A spymaster gives the clue and **no other signal**.

# Missing a week

1. Offer other times early.
2. If a player can't come, ask the pool for a substitute on the match's page.

# Going up and down

The last team of the first division changes places with the winner of the second.`;

const ANNOUNCEMENT = {
  title: 'The second week is open',
  text: 'Captains, please agree on a time for your match. Short of a player? The **pool** has three who can help.',
};

const POOL = [
  ['Sparebot 100', { wish: 'either', note: 'Made up, like everyone here. Free on most evenings.' }],
  ['Sparebot 200', { wish: 'team', note: 'Likes to give the clues.' }],
  ['Sparebot 300', { wish: 'substitute' }],
] as const;

/** It waits for the organiser's answer, in their inbox. */
async function signUpTeam({ api, league }: Organiser): Promise<void> {
  const { signUps } = await api.put<LeagueView>(`/leagues/${league}/sign-up-link`, {});
  const captain = await new OwnApi(api.address).asGuest('Newtbot 2000');
  const team = { name: 'Neon Newts', teammates: [{ name: 'Newtbot 3000' }] };
  await captain.post(`/sign-ups/${signUps?.path?.split('#')[1]}`, team);
}

/** Puts a second division under the weekly league, and adds a rulebook, an announcement, a pool and a sign-up. */
export async function furnishLeague(
  organiser: Organiser,
  weekly: string,
  teams: LeagueTeam[],
  until: (isDone: () => Promise<boolean>) => Promise<void>,
): Promise<void> {
  const { api } = organiser;
  const league = `/leagues/${organiser.league}`;
  const { plan, entrants } = await api.get<TournamentView>(`/tournaments/${weekly}`);
  const second = await organiser.plan({
    name: 'Weekly Season 1: Second Division',
    description: 'Its winner goes up to the first division next season.',
    plan,
    teams: teams.filter((team) => entrants.every(({ id }) => id !== team.id)),
  });
  await api.post(`${league}/adopted-seasons`, {
    name: 'Weekly Season 1',
    promoted: 1,
    divisions: [
      { name: 'First Division', tournament: weekly },
      { name: 'Second Division', tournament: second },
    ],
  });

  await api.put(`${league}/rulebook`, { text: RULEBOOK });
  await api.post(`${league}/announcements`, ANNOUNCEMENT);
  for (const [name, entry] of POOL)
    await (await new OwnApi(api.address).asGuest(name)).put(`${league}/pool`, entry);
  await signUpTeam(organiser);

  await until(async () => {
    const { items } = await api.get<Page<MatchView>>(`/tournaments/${second}/matches`);
    return items.length > 0 && items.every(({ round, result }) => round > 2 || result);
  });
}
