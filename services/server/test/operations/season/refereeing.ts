import type { Page, PastRuling } from '@tradecraft/contracts';
import { eventually, type TestServer } from '@tradecraft/testing';
import { Club } from '../../leagues/club';
import { disputed } from '../../moderation/staff';
import { told } from '../../notifications/inboxes';

/** Fills the tables of duty, the book and conduct, in a league of its own, whose book the other league then adopts. */
export async function referee(server: TestServer, other: Club): Promise<void> {
  const club = await Club.found(server, 2, { rules: { caseSeconds: 600 } });
  const { id: league, moderator } = club;
  const cup = await club.plan({ stages: [{ format: 'round-robin' }] });
  await cup.nextRound();
  await moderator.call('PUT', '/duty', { league });
  await moderator.call('PUT', `/duty/tournaments/${cup.id}/matches/1`);

  const table = await cup.begin(1);
  await disputed(table, 'ocean');
  await told(moderator, 'case-opened');
  await table.send(moderator, { type: 'rule-on-clue', verdict: 'valid' });
  await table.send('red spymaster', { type: 'resign' });
  const ruling = await eventually(async () => {
    const { items } = await moderator.get<Page<PastRuling>>(`/precedents?league=${league}`);
    expect(items).toHaveLength(1);
    return items[0]!;
  });
  await moderator.post(`/precedents/${ruling.id}/annotations`, { note: 'A close one' });
  await moderator.call('PUT', '/precedents/guidance', { league, rule: 'form', text: 'Be lenient' });
  await other.organiser.post('/precedents/adoptions', { league: other.id, from: league });

  const { id: person } = table.person('red spymaster');
  await table.person('blue operative').post(`/games/${table.id}/reports`, { person, note: 'Rude' });
  await moderator.post(`/people/${person}/sanctions`, { league, kind: 'warning', reason: 'Rude' });
}
