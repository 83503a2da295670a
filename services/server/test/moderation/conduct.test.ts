import type {
  LeagueView,
  OwnConduct,
  Page,
  PlayerFile,
  PlayerFileList,
  Report,
  SignUpForm,
} from '@tradecraft/contracts';
import { type Client, eventually, openTable, startServer, type TestServer } from '@tradecraft/testing';
import { randomUUID } from 'node:crypto';
import { Club, readyUp } from '../leagues/club';
import { expectUntold, told } from '../notifications/inboxes';
import { auditOf, refusal } from './staff';

let server: TestServer;
beforeAll(async () => (server = await startServer({ env: { RATE_LIMITS: 'on' } })));
afterAll(() => server.stop());

async function lobby() {
  const club = await Club.found(server, 2);
  const cup = await club.plan({ stages: [{ format: 'round-robin' }] });
  await cup.nextRound();
  const table = await cup.table(1);
  const say = (who: Client, id = randomUUID()) =>
    who.request('POST', `/games/${table.id}/chat`, { id, channel: 'table', text: 'You are hopeless' });
  const reports = async (who: Client) => (await who.get<Page<Report>>(`/reports?league=${club.id}`)).items;
  return { club, table, say, reports };
}

test('a report reaches only staff with no part in it, its outcome the reporter, and erasure covers it', async () => {
  const { club, table, say, reports } = await lobby();
  const [reporter, culprit, teammate] = [club.team(1).captain, club.team(2).captain, club.team(2).guesser];
  await club.organiser.post(`/leagues/${club.id}/staff`, { role: 'moderator', person: teammate.id });
  const line = randomUUID();
  await say(culprit, line);
  const report = (body: object) =>
    reporter.request<{ id: string }>('POST', `/games/${table.id}/reports`, { note: 'Rude', ...body });
  const { id } = (await report({ line })).body;
  await report({ person: club.moderator.id, note: 'Biased' });
  expect(await refusal(report({ person: reporter.id }))).toBe('422 report-yourself');
  expect(await refusal(report({ person: (await server.guest('Stranger')).id }))).toBe('404 not-found');
  expect(await refusal(report({ note: 'x'.repeat(1001) }))).toBe('400 bad-request');

  expect(await reports(club.organiser)).toHaveLength(2);
  expect(await reports(club.moderator)).toMatchObject([
    { id, person: { id: culprit.id }, line: { text: 'You are hopeless' } },
  ]);
  expect(await reports(teammate)).toEqual([]);
  expect(await refusal(culprit.request('GET', `/reports?league=${club.id}`))).toBe('403 forbidden');
  expect(await refusal(teammate.request('GET', `/people/${culprit.id}/file?league=${club.id}`))).toBe(
    '403 forbidden',
  );
  await told(club.moderator, 'report-filed');
  await expectUntold('report-filed', teammate, culprit);

  const close = (who: Client) =>
    who.request('POST', `/reports/${id}/outcome`, { outcome: 'action-taken', note: 'Spoke to them' });
  expect(await refusal(close(teammate))).toBe('404 not-found');
  await close(club.moderator);
  expect(await refusal(close(club.organiser))).toBe('409 report-closed');
  expect((await told(reporter, 'report-answered')).text).toContain('have taken action');
  const own = await reporter.get<OwnConduct>('/me/conduct');
  expect(own.reports.map(({ outcome }) => outcome)).toEqual([undefined, 'action-taken']);
  const elsewhere = [own, await auditOf(club.organiser, `league=${club.id}`), await culprit.get('/me/data')];
  expect(JSON.stringify(elsewhere)).not.toContain('Spoke to them');
  expect(JSON.stringify(elsewhere.slice(1))).not.toContain('Rude');

  for (const who of [culprit, reporter]) await who.call('DELETE', '/me');
  expect(await reports(club.organiser)).toMatchObject([{ note: '[erased]' }]);
});

test('a ban keeps a player from seats and chat until it is lifted, and stays in their file', async () => {
  const { club, table, say } = await lobby();
  const culprit = table.person('red operative');
  const seats = [
    { role: 'spymaster', person: table.person('red spymaster').id },
    { role: 'operative', person: culprit.id },
  ];
  await table.send('red spymaster', { type: 'set-line-up', team: 'red', seats });
  const impose = (who: Client, on: Client, sanction: object) =>
    who.request('POST', `/people/${on.id}/sanctions`, { league: club.id, reason: 'Insults', ...sanction });
  const ban = { kind: 'ban', days: 7 };
  expect(await refusal(impose(table.person('blue spymaster'), culprit, ban))).toBe('403 forbidden');
  expect(await refusal(impose(club.moderator, club.organiser, ban))).toBe('403 forbidden');
  expect(await refusal(impose(club.moderator, await server.guest('Stranger'), ban))).toBe('404 not-found');
  await impose(club.moderator, culprit, { kind: 'warning' });
  expect((await say(culprit)).status).toBe(200);
  await impose(club.moderator, culprit, ban);

  await told(culprit, 'sanction', 2);
  expect((await culprit.get<OwnConduct>('/me/conduct')).sanctions).toMatchObject([
    { kind: 'ban', reason: 'Insults' },
    { kind: 'warning' },
  ]);
  expect(await refusal(say(culprit))).toBe('403 banned');
  expect(await refusal(table.attempt('red spymaster', { type: 'ready' }))).toBe('409 is-banned');
  await readyUp(table, 'blue');

  const file = () => club.moderator.get<PlayerFile>(`/people/${culprit.id}/file?league=${club.id}`);
  await club.moderator.call('DELETE', `/sanctions/${(await file()).sanctions[0]?.id}`);
  expect((await table.send('red spymaster', { type: 'ready' })).status).toBe('playing');
  expect((await file()).sanctions[0]).toMatchObject({
    liftedAt: expect.any(Number),
    by: { name: 'Moderator' },
  });
});

test('staff find and ban anyone of their league, though nobody has reported them', async () => {
  const { club, table } = await lobby();
  const other = await Club.found(server, 2);
  const reserve = await server.guest('Björn');
  await reserve.call('PUT', `/leagues/${club.id}/pool`, { wish: 'substitute' });
  const found = async (who: Client, query: string) =>
    (await who.get<PlayerFileList>(`/player-files?${query}`)).items.map(({ person }) => person.id);
  expect(await found(club.moderator, 'q=bjorn')).toEqual([reserve.id]);
  expect(await found(other.moderator, 'q=bjorn')).toEqual([]);
  expect(await refusal(other.moderator.request('GET', `/player-files?league=${club.id}`))).toBe(
    '403 forbidden',
  );
  expect(await refusal(reserve.request('GET', '/player-files'))).toBe('403 forbidden');

  const { captain, guesser } = club.team(1);
  await club.organiser.post(`/leagues/${club.id}/staff`, { role: 'moderator', person: captain.id });
  const listed = await found(captain, `league=${club.id}`);
  expect(listed).toContain(club.team(2).guesser.id);
  expect(listed.filter((id) => id === captain.id || id === guesser.id)).toEqual([]);

  await readyUp(table, 'red');
  await readyUp(table, 'blue');
  await table.send('red operative', { type: 'resign' });
  const { id: team, guesser: leaver } = club.team(2);
  await club.organiser.post(`/leagues/${club.id}/teams/${team}/members`, { name: 'Newcomer' });
  await club.organiser.call('DELETE', `/leagues/${club.id}/teams/${team}/members/${leaver.id}`);
  for (const { id } of [reserve, leaver]) {
    const ban = { league: club.id, kind: 'ban', days: 7, reason: 'Insults' };
    await eventually(() => club.moderator.post(`/people/${id}/sanctions`, ban));
  }
  await told(reserve, 'sanction');
  await told(leaver, 'sanction');
});

test('someone who has only signed up can be banned, and then their sign-up is not approved', async () => {
  const club = await Club.found(server, 2);
  const { signUps } = await club.organiser.call<LeagueView>('PUT', `/leagues/${club.id}/sign-up-link`);
  const hopeful = await server.guest('Hopeful');
  const { yours } = await hopeful.post<SignUpForm>(`/sign-ups/${signUps!.path!.split('#')[1]}`, {
    name: 'Hopefuls',
    teammates: [{ name: 'Mate' }],
  });
  const ban = { league: club.id, kind: 'ban', days: 7, reason: 'Insults' };
  await club.moderator.post(`/people/${hopeful.id}/sanctions`, ban);
  const decide = (approve: boolean) =>
    club.organiser.request('POST', `/leagues/${club.id}/sign-ups/${yours!.id}/decision`, { approve });
  expect(await refusal(decide(true))).toBe('409 is-banned');
  expect((await decide(false)).body).toMatchObject({ status: 'declined' });
});

test('one person can make ten reports an hour', async () => {
  const table = await openTable(server);
  const report = () =>
    table.person('red operative').request('POST', `/games/${table.id}/reports`, { note: 'Again' });
  for (let made = 0; made < 10; made++) expect((await report()).status).toBe(200);
  expect(await refusal(report())).toBe('429 rate-limited');
});
