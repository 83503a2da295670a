import { eventually, type Table } from '@tradecraft/testing';
import { randomUUID } from 'node:crypto';
import { favourite, underdog, type Club, type Cup } from '../../leagues/club';
import { expectCaughtUp } from '../sql';

const FAR_AHEAD = Date.UTC(2150, 0);

/** A Swiss round of four and a knockout, with a correction that comes after the final. */
export async function playCup(club: Club): Promise<{ cup: Cup; tables: Table[] }> {
  const teams = club.crews.map(({ id }) => id) as [string, string, string, string];
  const stages = [
    { format: 'swiss', rounds: 1, advance: 4 } as const,
    { format: 'single-elimination' } as const,
  ];
  const cup = await club.plan({ stages });
  await cup.send({ type: 'withdraw', team: teams[3] });
  await cup.send({ type: 'enter-teams', teams });
  await cup.send({ type: 'order-seeds', teams });
  await cup.send({ type: 'check-in', team: teams[0] });
  const tables = await cup.playAll(await cup.nextRound());

  await cup.send({ type: 'start-stage', stage: 2 });
  await cup.send({ type: 'swap-teams', teams: [teams[0], teams[1]] });
  const semiFinals = await cup.nextRound();
  for (const match of semiFinals) {
    const ruling = { kind: 'entered' as const, games: [{ winner: favourite(match) }] };
    await cup.send({ type: 'set-result', match: match.number, ruling });
  }
  tables.push(...(await cup.playAll(await cup.nextRound())));
  await cup.send({
    type: 'set-result',
    match: semiFinals[0]!.number,
    ruling: { kind: 'entered', games: [{ winner: underdog(semiFinals[0]!) }] },
    reason: 'The sheet was misread',
    choice: 'keep',
  });
  return { cup, tables };
}

/** A Swiss in which times are moved, time is called, a result is appealed and a team leaves, until it is called off. */
export async function abandonCup(club: Club, database: string): Promise<Cup> {
  const cup = await club.plan({ stages: [{ format: 'swiss', rounds: 3 }] }, { name: 'Abandoned Cup' });
  const [played, moved] = await cup.nextRound();
  const [home, away] = [club.crew(moved?.home.team?.id), club.crew(moved?.away.team?.id)];
  const when = { match: moved!.number, startsAt: FAR_AHEAD };
  await cup.table(when.match);
  await club.organiser.call('PATCH', `/leagues/${club.id}/teams/${home.id}`, {
    name: `${home.name} renamed`,
  });
  await cup.send({ type: 'propose-time', ...when }, home.captain);
  await cup.send({ type: 'answer-proposal', ...when, accept: false }, away.captain);
  await cup.send({ type: 'move-match', ...when });
  const path = `${cup.path}/matches/${when.match}`;
  const weekly = [{ day: 2, from: '19:00', until: '22:00' }];
  await home.captain.call('PUT', '/me/availability', { timeZone: 'Europe/Paris', weekly, away: [] });
  await home.captain.call('PUT', `${path}/attendance`, { startsAt: FAR_AHEAD, can: true });
  await home.captain.post(`${path}/messages`, { id: randomUUID(), text: 'See you then' });
  await home.captain.post(`${path}/substitutes`);
  await cup.send({ type: 'set-voice-link', match: when.match, url: 'https://voice.example/room' });
  await cup.send({ type: 'set-result', match: when.match, ruling: { kind: 'forfeit', absent: [away.id] } });

  const table = await cup.begin(played!.number);
  await eventually(() => cup.send({ type: 'call-time', match: played!.number }));
  await eventually(async () => expect((await cup.match(played!.number)).result).toBeTruthy());
  await table.send('blue spymaster', { type: 'file-appeal', note: 'We were rushed' });
  await table.send(club.moderator, { type: 'decide-appeal', outcome: 'uphold' });
  await eventually(() => expectCaughtUp(database));

  await cup.send({ type: 'pair-round', round: 2 });
  await cup.send({ type: 'move-round', stage: 1, round: 2, startsAt: FAR_AHEAD });
  await cup.send({ type: 'withdraw', team: away.id });
  await cup.send({ type: 'cancel' });
  return cup;
}
