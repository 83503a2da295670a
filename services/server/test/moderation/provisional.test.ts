import { type CaseQueue, HOUR_MS, type ModerationFigures } from '@tradecraft/contracts';
import { describeOnRealServices, eventually } from '@tradecraft/testing';
import { Club, favourite } from '../leagues/club';
import { MovedClock } from '../leagues/moved-clock';
import { expectUntold, told } from '../notifications/inboxes';
import { refusal } from './staff';

describeOnRealServices('a protest that nobody reviews', () => {
  let clock: MovedClock;
  beforeAll(async () => (clock = await MovedClock.start()));
  afterAll(() => clock.stop());

  test('holds up the next round of a Swiss for 72 hours, and is then overdue', async () => {
    const club = await Club.found(clock.server, 4);
    const cup = await club.plan({ autoPublish: true, stages: [{ format: 'swiss', rounds: 2 }] });
    await cup.send({ type: 'start-stage', stage: 1 });
    const table = await cup.begin(1);
    const [, other] = await cup.matches();
    await cup.play(2, favourite(other!));
    const rival = `${table.latest.turn?.team === 'red' ? 'blue' : 'red'} operative`;
    await table.play('ocean', 1);
    await table.send(rival, { type: 'challenge-clue', rule: 'form', protest: true });
    const endedAt = Number((await table.send(rival, { type: 'resign' })).endedAt);
    await told(club.moderator, 'case-missed');
    await expectUntold('case-missed', club.organiser);

    await clock.moveTo(endedAt + 71 * HOUR_MS);
    await told(club.organiser, 'case-missed');
    await eventually(async () => expect((await cup.view()).heldUpBy).toEqual([1]));
    expect(await cup.matches()).toHaveLength(2);

    await clock.moveTo(endedAt + 72 * HOUR_MS + 1000);
    await eventually(async () => expect(await cup.matches()).toHaveLength(4));
    expect((await cup.match(1)).result?.provisional).toBe(false);
    const figures = await club.organiser.get<ModerationFigures>(`/moderation-figures?league=${club.id}`);
    expect(figures.backlog.missed).toEqual({ waiting: 1, overdue: 1 });
    expect((await club.moderator.get<CaseQueue>('/cases?list=missed')).items).toHaveLength(1);
    const amend = { type: 'review-clue', clue: 1, verdict: 'invalid', outcome: 'amend' };
    expect(await refusal(table.attempt(club.moderator, amend))).toBe('409 appeal-closed');
  });
});
