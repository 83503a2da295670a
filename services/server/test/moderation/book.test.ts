import type { Book, BookOnClue, Page, PastRuling } from '@tradecraft/contracts';
import { type Client, eventually, openTable, startServer, type TestServer } from '@tradecraft/testing';
import { Club } from '../leagues/club';
import { caseOf, disputed, refusal, siteModerator } from './staff';

let server: TestServer;
beforeAll(async () => (server = await startServer()));
afterAll(() => server.stop());

const rulingsIn = (reader: Client, search: string, count: number) =>
  eventually(async () => {
    const { items } = await reader.get<Page<PastRuling>>(`/precedents?${search}`);
    expect(items).toHaveLength(count);
    return items;
  });

test('a spymaster and a moderator are shown what stands on a clue, until it is overruled', async () => {
  const mona = await siteModerator(server, 'Mona');
  const first = await openTable(server);
  await disputed(first, 'gardener');
  await first.send(mona, { type: 'rule-on-clue', verdict: 'invalid' });
  await first.send('red operative', { type: 'resign' });
  const [{ id }] = (await rulingsIn(mona, 'q=gardener', 1)) as [PastRuling];

  const next = await openTable(server, { rules: { caseSeconds: 600 } });
  const ask = (seat: string) =>
    next.person(seat).request<BookOnClue>('POST', `/games/${next.id}/precedent-checks`, { word: 'Gardener' });
  expect((await ask('red spymaster')).body.rulings).toMatchObject([{ id, words: ['garden'] }]);
  expect(await refusal(ask('red operative'))).toBe('403 not-your-role');
  // With GARDEN covered the ruling has no bearing, but it had when the clue was given.
  await disputed(next, 'gardener', { cards: [6] });
  expect((await ask('red spymaster')).body.rulings).toEqual([]);
  expect((await caseOf(mona, next)).book.rulings).toMatchObject([{ id }]);

  const overrule = (who: Client) =>
    who.request<PastRuling>('POST', `/precedents/${id}/overrule`, { note: 'Too strict' });
  expect(await refusal(overrule(first.person('red spymaster')))).toBe('403 forbidden');
  await mona.post(`/precedents/${id}/annotations`, { note: 'See also FARMER' });
  const { overruled } = (await overrule(mona)).body;
  expect(await refusal(overrule(mona))).toBe('409 already-overruled');
  expect(await rulingsIn(server.visitor, 'q=gardener', 1)).toMatchObject([
    { overruled: { by: { name: 'Mona' }, note: 'Too strict' }, annotations: [{ note: 'See also FARMER' }] },
  ]);
  expect((await caseOf(mona, next)).book.rulings).toEqual([]);
  await mona.call('DELETE', `/precedents/remarks/${overruled?.id}`);
  expect((await caseOf(mona, next)).book.rulings).toHaveLength(1);

  await first.send(mona, { type: 'review-clue', clue: 1, verdict: 'valid' });
  const [review, reversed] = await rulingsIn(mona, 'q=gardener', 2);
  expect([review?.overruled, reversed?.overruled?.by?.name]).toEqual([undefined, 'Mona']);
});

test('a league starts from another’s book or its export, and keeps what it had', async () => {
  const [old, young] = [await Club.found(server, 2), await Club.found(server, 2, { visibility: 'private' })];
  const cup = await old.plan({ stages: [{ format: 'round-robin' }] });
  const [table] = await cup.playAll(await cup.nextRound());
  await table?.send(old.moderator, { type: 'review-clue', clue: 1, verdict: 'invalid', note: '=1+1' });
  await rulingsIn(old.moderator, `league=${old.id}`, 1);
  const guide = (club: Club, rule: string, text: string) =>
    club.moderator.call('PUT', '/precedents/guidance', { league: club.id, rule, text });
  await Promise.all([
    guide(old, 'form', 'Theirs'),
    guide(old, 'part', 'Be lenient'),
    guide(young, 'form', 'Ours'),
  ]);
  await old.moderator.post('/precedents/pairs', {
    league: old.id,
    clue: 'hound',
    word: 'dog',
    verdict: 'banned',
  });

  const adopt = (who: Client, league: Club, from: Club) =>
    who.request('POST', '/precedents/adoptions', { league: league.id, from: from.id });
  expect(await refusal(adopt(young.moderator, young, old))).toBe('403 forbidden');
  expect(await refusal(adopt(old.organiser, old, young))).toBe('404 not-found');
  expect((await adopt(young.organiser, young, old)).body).toEqual({ rulings: 1, pairs: 1, guidance: 1 });
  expect(await young.organiser.get(`/precedents/guidance?league=${young.id}`)).toEqual({
    form: 'Ours',
    part: 'Be lenient',
  });
  const trial = { league: young.id, clue: 'hound', board: ['dog'] };
  expect(await young.organiser.post('/clue-checks', trial)).toMatchObject({ verdict: 'invalid' });
  const [copy] = await rulingsIn(young.organiser, `league=${young.id}`, 1);
  expect([copy?.source, copy?.game, copy?.by]).toEqual(['Test League', undefined, null]);

  const exported = (type: string, club = old) =>
    server.visitor.request<Book>('GET', `/precedents/export.${type}?league=${club.id}`);
  expect((await exported('csv')).text).toContain("'=1+1");
  expect(await refusal(exported('json', young))).toBe('404 not-found');
  const upload = (club: Club, text: string) =>
    club.organiser.request('POST', `/precedents/imports?league=${club.id}`, Buffer.from(text));
  const { text } = await exported('json');
  for (const club of [young, old])
    expect((await upload(club, text)).body).toEqual({ rulings: 0, pairs: 0, guidance: 0 });
  expect((await upload(await Club.found(server, 2), text)).body).toEqual({
    rulings: 1,
    pairs: 1,
    guidance: 2,
  });
  expect(await refusal(upload(young, 'clue,word'))).toBe('422 not-a-book');
  for (const faulty of ['{"rulings":3}', text.replace('"league":"', '"league":"\\u0000')])
    expect(await refusal(upload(young, faulty))).toBe('400 bad-request');

  await table?.send(old.moderator, { type: 'hide-clue', clue: 1 });
  await rulingsIn(young.organiser, `league=${young.id}`, 0);
});
