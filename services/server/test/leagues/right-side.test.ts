import {
  type CorrectionPreview,
  HOUR_MS,
  type Page,
  type PlanPreview,
  type RatingStep,
  type TournamentPlanInput,
  type TournamentSummary,
} from '@tradecraft/contracts';
import { eventually, startServer, type TestServer } from '@tradecraft/testing';
import { auditOf } from '../moderation/staff';
import { Club, readyUp, rosterOf } from './club';

let server: TestServer;
beforeAll(async () => (server = await startServer()));
afterAll(() => server.stop());

const KNOCKOUT = { format: 'single-elimination' } as const;
const weekly = (day: string) => ({ firstRound: `2127-${day}T19:00`, every: 1, unit: 'weeks' }) as const;
const on = (day: string) => Date.parse(`2127-${day}T19:00Z`);
const logOf = async ({ id, organiser }: Club) =>
  (await auditOf(organiser, `league=${id}`)).map(({ summary }) => summary);

test('a leader who never gets ready for game 2 forfeits, at the deadline that the match shows', async () => {
  const club = await Club.found(server, 2);
  const cup = await club.plan({ stages: [{ ...KNOCKOUT, bestOf: 3 }], graceMinutes: 60 });
  await cup.nextRound();
  await cup.play(1, club.team(1).id);
  await readyUp(await cup.table(1), 'blue');
  expect((await cup.match(1)).forfeitAt).toBeGreaterThan(Date.now());

  await club.organiser.call('PATCH', cup.path, { plan: { ...(await cup.view()).plan, graceMinutes: 0.01 } });
  await eventually(async () =>
    expect((await cup.match(1)).result).toMatchObject({ kind: 'forfeit', winner: club.team(2).id }),
  );
});

test('a postponed season moves the rounds that its preview names, and keeps one that was set by hand', async () => {
  const club = await Club.found(server, 4);
  const from = (day: string): TournamentPlanInput => ({
    seeding: 'manual',
    stages: [{ format: 'round-robin', schedule: weekly(day) }],
  });
  const cup = await club.plan(from('01-06'));
  await cup.nextRound();
  await cup.send({ type: 'move-round', stage: 1, round: 2, startsAt: on('01-15') });

  const change = { plan: from('01-07') };
  const { rounds } = await club.organiser.post<PlanPreview>(`${cup.path}/plan-previews`, change);
  expect(rounds.map(({ after, kept }) => [after, kept])).toEqual([
    [on('01-07'), undefined],
    [on('01-15'), 'set-by-hand'],
    [on('01-21'), undefined],
  ]);
  await club.organiser.call('PATCH', cup.path, change);
  expect((await cup.matches()).map(({ startsAt }) => startsAt)).toEqual(
    rounds.flatMap(({ after }) => [after, after]),
  );
});

test('play-offs that would start before the groups are over are refused', async () => {
  const club = await Club.found(server, 4);
  const stages = [
    { format: 'round-robin', advance: 2, schedule: weekly('03-03') },
    { ...KNOCKOUT, schedule: weekly('03-10') },
  ];
  const body = { name: 'Spring', teams: 'all', plan: { stages } };
  const { status, text } = await club.organiser.request('POST', `/leagues/${club.id}/tournaments`, body);
  expect([status, text]).toEqual([422, expect.stringContaining('2127-03-17 19:00')]);
});

test('a win that is corrected to a forfeit leaves the ratings, as its preview says, and returns with it', async () => {
  const club = await Club.found(server, 2);
  const cup = await club.plan({ stages: [KNOCKOUT] });
  const { id } = club.team(1);
  const history = `/leaderboards/history?role=team&id=${id}`;
  const hasRated = (games: number) =>
    eventually(async () =>
      expect((await server.visitor.get<Page<RatingStep>>(history)).items).toHaveLength(games),
    );
  await cup.nextRound();
  await cup.play(1, id);
  await hasRated(1);

  const correction = { match: 1, ruling: { kind: 'forfeit' as const, absent: [id] } };
  const { ratings } = await club.organiser.post<CorrectionPreview>(`${cup.path}/previews`, correction);
  expect(ratings.map(({ after }) => after)).toEqual([1500, 1500]);
  await cup.send({ type: 'set-result', ...correction, reason: 'Fielded a ringer' });
  await hasRated(0);
  await cup.send({ type: 'set-result', match: 1, ruling: { kind: 'reopen' }, reason: 'It was no ringer' });
  await hasRated(1);
});

test('a captain withdraws by mistake, and the organiser brings the team back to play its match', async () => {
  const club = await Club.found(server, 2);
  const cup = await club.plan({ stages: [KNOCKOUT] });
  const { id, captain } = club.team(2);
  await cup.nextRound();
  await cup.send({ type: 'withdraw', team: id }, captain);
  const reopen = await cup.attempt({
    type: 'set-result',
    match: 1,
    ruling: { kind: 'reopen' },
    reason: 'A slip',
  });
  expect(reopen.text).toContain('Bring that team back');

  await cup.send({ type: 'enter-teams', teams: [id] });
  await cup.play(1, id);
  expect((await cup.view()).winner?.id).toBe(id);
  expect(await logOf(club)).toContain('Test Cup: Brought back Team 02');
});

test('the audit log claims only the changes that were made', async () => {
  const club = await Club.found(server, 2);
  const cup = await club.plan({ stages: [KNOCKOUT] });
  const { organiser, moderator } = club;
  const [league, team] = [`/leagues/${club.id}`, club.team(1)];
  await cup.nextRound();
  await cup.send({ type: 'move-match', match: 1, startsAt: on('01-06') });
  const before = await logOf(club);

  await cup.send({ type: 'move-match', match: 1, startsAt: on('01-06') });
  await cup.send({ type: 'enter-teams', teams: [team.id] });
  await cup.send({ type: 'publish-round', stage: 1, round: 1 });
  await cup.send({ type: 'set-voice-link', match: 1, url: null });
  await organiser.call('PATCH', cup.path, { name: 'Test Cup', plan: (await cup.view()).plan });
  await organiser.call('PATCH', league, { name: 'Test League' });
  await organiser.call('PATCH', `${league}/teams/${team.id}`, { name: team.name });
  await organiser.call('PATCH', `${league}/teams/${team.id}/members/${team.captain.id}`, { role: 'captain' });
  await organiser.call('DELETE', `${league}/sign-up-link`);
  await organiser.call('DELETE', `${league}/staff/${team.captain.id}/moderator`);
  await organiser.post(`${league}/staff`, { role: 'moderator', person: moderator.id });
  await organiser.post(`${league}/roster`, rosterOf(2));
  await organiser.post(`${league}/claim-links`);
  expect(await logOf(club)).toEqual(before);

  await organiser.call('PATCH', cup.path, { name: 'Test Cup', description: 'On Mondays' });
  expect(await logOf(club)).toEqual([...before, 'Test Cup: Changed its description']);
});

test('a tournament can be deleted until it starts', async () => {
  const club = await Club.found(server, 2);
  const [spare, started] = [await club.plan({ stages: [KNOCKOUT] }), await club.plan({ stages: [KNOCKOUT] })];
  await started.nextRound();
  expect((await club.organiser.request('DELETE', started.path)).text).toContain('cancel it instead');

  await club.organiser.call('DELETE', spare.path);
  expect((await club.organiser.request('GET', spare.path)).status).toBe(404);
  const { items } = await club.organiser.get<Page<TournamentSummary>>(`/leagues/${club.id}/tournaments`);
  expect(items.map(({ id }) => id)).toEqual([started.id]);
  expect(await logOf(club)).toContain('Test Cup: Deleted the tournament');
});

test('an outage moves a running deadline, and a match that fell due in it waits for a new time', async () => {
  const club = await Club.found(server, 4);
  const cup = await club.plan({ stages: [KNOCKOUT], graceMinutes: 60 });
  await cup.nextRound();
  const { forfeitAt } = await cup.match(2);
  const startsAt = Date.now() + 5000;
  await cup.send({ type: 'move-match', match: 1, startsAt });

  await server.kill();
  const stoppedAt = Date.now();
  await eventually(() => expect(Date.now()).toBeGreaterThan(Math.max(startsAt, stoppedAt + 2500)));
  const downFor = Date.now() - stoppedAt;
  await server.start();

  expect((await cup.view()).attention).toMatchObject([{ number: 1, clock: 'outage', forfeitAt: null }]);
  expect((await cup.match(2)).forfeitAt).toBeGreaterThanOrEqual(forfeitAt! + downFor);
  await cup.send({ type: 'move-match', match: 1, startsAt: on('01-06') });
  expect((await cup.match(1)).forfeitAt).toBe(on('01-06') + HOUR_MS);
});
