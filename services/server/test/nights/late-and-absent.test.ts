import { MINUTE_MS, REPORT_STANDS_MS } from '@tradecraft/contracts';
import { describeOnRealServices, eventually } from '@tradecraft/testing';
import { MovedClock } from '../leagues/moved-clock';
import { Party } from './party';

describeOnRealServices('a night, as time passes', () => {
  let clock: MovedClock;
  beforeAll(async () => (clock = await MovedClock.start()));
  afterAll(() => clock.stop());

  test('a report that nobody answers stands', async () => {
    const party = await Party.open(clock.server, 4, { medium: 'box' });
    const [{ game, red }] = await party.begin(1);
    const report = { winner: 'red', agentsLeft: 2, assassin: false } as const;
    await party.send({ type: 'report', game, report }, party.person(red.spymaster.id));
    const table = async () => (await party.room()).tables[0];
    expect(await table()).toMatchObject({ state: 'reported', result: null });

    await clock.moveTo(clock.now + REPORT_STANDS_MS + 1000);
    await eventually(async () => expect((await table()).result).toMatchObject({ winner: 'red' }));
  });

  test("an outage is added to the round's clock, and calls time on nobody", async () => {
    const party = await Party.open(clock.server, 4);
    const [drawn] = await party.begin(1);
    const table = await party.sitDown(drawn);
    const endsAt = async () => (await party.view(party.host)).round.endsAt;
    const before = await endsAt();

    await clock.stayDownUntil(before + MINUTE_MS);
    await eventually(async () => expect(await endsAt()).toBeGreaterThan(clock.now + 20 * MINUTE_MS));
    expect((await table.view(party.host)).status).toBe('playing');
  });

  test('someone who is banned is turned away at the door', async () => {
    const party = await Party.open(clock.server, 4);
    const table = await party.sitDown((await party.begin(1))[0]);
    const person = table.person('red spymaster');
    await table
      .person('blue operative')
      .post(`/games/${table.id}/reports`, { person: person.id, note: 'Rude' });
    await party.send({ type: 'set-presence', person: person.id, presence: 'left' }, person);
    const ban = { league: party.night.league, kind: 'ban', days: 1, reason: 'Insults' };
    await party.host.post(`/people/${person.id}/sanctions`, ban);
    expect((await person.request('POST', `${party.door}/people`, {})).body.code).toBe('banned');
  });
});
