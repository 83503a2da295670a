import type { Client } from '@tradecraft/testing';
import type { Club } from '../../leagues/club';

/** Fills the tables of rosters, the pool, announcements, the rulebook and seasons. */
export async function runClub(club: Club, loner: Client): Promise<void> {
  const league = `/leagues/${club.id}`;
  const { id, captain } = club.team(1);
  await loner.call('PUT', `${league}/pool`, { note: 'Evenings' });
  await captain.call('PUT', `${league}/teams/${id}/invitation`);
  await captain.post(`${league}/teams/${id}/roster-changes`, { kind: 'recruit', person: loner.id });
  await club.organiser.post(`${league}/announcements`, { title: 'Welcome', text: 'To **all**' });
  await club.organiser.call('PUT', `${league}/rulebook`, { text: '# Conduct' });
  await club.organiser.post(`${league}/seasons`, {
    name: 'Season 1',
    divisions: [{ name: 'Premier', teams: club.crews.map((crew) => crew.id) }],
    plan: { stages: [{ format: 'round-robin' }] },
  });
}
