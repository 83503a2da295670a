import type { GameView, Identity, Mode } from '@tradecraft/contracts';
import { DEAL, eventually, openTable, type Client, type Table, type TestServer } from '@tradecraft/testing';
import { randomUUID } from 'node:crypto';
import { finish } from '../../leagues/club';

const IDENTITIES: Record<string, Identity> = { G: 'agent', '.': 'bystander', X: 'assassin' };
const keyFrom = (rows: string) => [...rows].flatMap((mark) => IDENTITIES[mark] ?? []);
const DUET_KEYS = {
  a: keyFrom('GGGGG GGGG. ..... ..... ..XXX'),
  b: keyFrom('GGG.. ...XG GGGG. ..... .XG.X'),
};

const rules = { referee: 'off' } as const;

/** Everything that can happen in a lobby, then questions, an hourglass, a resignation and a rematch. */
async function talkative(server: TestServer, moderator: Client): Promise<Table> {
  const table = await openTable(server, { start: false });
  const host = table.person('red spymaster');
  await table.send(host, { type: 'change-settings', rules: { clock: 'hourglass' } });
  await table.send('red operative', { type: 'leave-seat' });
  await table.send('red operative', { type: 'take-seat', team: 'red', role: 'operative' });
  await table.send(host, { type: 'start' });
  await table.send(host, { type: 'ask-first', word: 'harbour' });
  await table.send(host, { type: 'withdraw-question' });
  await table.send(host, { type: 'ask-first', word: 'ocean' });
  await table.send('blue spymaster', { type: 'answer-question', allow: true });
  await table.send(host, { type: 'give-clue', word: 'ocean', count: 2, targets: [0, 1] });
  await table.send('blue operative', { type: 'turn-hourglass' });
  await table.send('red operative', { type: 'guess', card: 0 });
  await table.send('red operative', { type: 'pass' });

  const line = { id: randomUUID(), channel: 'table', text: 'Good luck, "all" \\ 🕵️' };
  await table.person('blue operative').post(`/games/${table.id}/chat`, line);
  await moderator.post(`/games/${table.id}/chat/${line.id}/hide`, { note: 'Off topic' });
  await table.send('blue spymaster', { type: 'resign' });
  await host.post(`/games/${table.id}/overlays`);
  await table.send(host, { type: 'rematch' });
  return table;
}

/** Two rulings, every repair, and an appeal that turns the result round. */
async function disputed(server: TestServer, moderator: Client, admin: Client): Promise<Table> {
  const table = await openTable(server, { rules: { ...rules, clock: 'fixed', appealHours: 24 } });
  await table.play('ocean', 2, 0);
  await table.send('blue spymaster', { type: 'challenge-clue', rule: 'letters', note: 'About spelling' });
  for (const type of ['claim-case', 'release-case', 'open-key']) await table.send(moderator, { type });
  await table.send(moderator, { type: 'rule-on-clue', verdict: 'invalid', note: 'It is' });
  await table.send('blue spymaster', { type: 'cover-agent', card: 9 });
  await table.play('forest', 2, 10);
  await table.send('red spymaster', { type: 'challenge-clue', rule: 'form' });
  await table.send(moderator, { type: 'rule-on-clue', verdict: 'invalid' });
  await table.send('red spymaster', { type: 'decline-cover' });

  await table.send(moderator, { type: 'pause', note: 'A dropped phone' });
  await table.send(moderator, { type: 'add-time', seconds: 30 });
  const [out, spare] = [table.person('blue operative'), await server.guest('Spare')];
  await table.send(moderator, { type: 'substitute', out: out.id, in: spare.id });
  await table.send(moderator, { type: 'hide-clue', clue: 2 });
  await table.send(moderator, { type: 'resume' });
  await table.play('stripes', 1, 24);
  await table.send('red operative', { type: 'file-appeal', note: 'The first clue was fair', clue: 1 });
  await table.send(admin, { type: 'decide-appeal', outcome: 'amend', winner: 'red', note: 'Agreed' });
  return table;
}

async function timedOut(server: TestServer, moderator: Client): Promise<Table> {
  const table = await openTable(server, { rules: { clock: 'fixed', firstClueSeconds: 1 } });
  await eventually(async () => expect((await table.view(moderator)).turn?.number).toBe(2));
  await table.send(moderator, { type: 'award-game', winner: 'blue', note: 'Red has gone home' });
  return table;
}

/** The spymaster on turn names the team's agents, and they are all found. */
async function swept(server: TestServer, mode: Mode): Promise<Table> {
  const table = await openTable(server, { mode, rules });
  const team = table.latest.turn?.team;
  if (mode === 'pictures' || mode === 'family') await finish(table, team === 'red' ? 'red' : 'blue');
  else {
    const { cards } = await table.view(`${team} spymaster`);
    await table.send(`${team} spymaster`, { type: 'give-clue', word: 'everything', count: 'unlimited' });
    for (const [card, { identity }] of cards.entries())
      if (identity === team)
        await table.send(mode === 'co-op' ? 'red operative' : 'operative', { type: 'guess', card });
  }
  return table;
}

async function duet(server: TestServer): Promise<Table> {
  const deal = { words: DEAL.words, keys: DUET_KEYS, first: 'a' as const };
  const table = await openTable(server, { mode: 'duet', rules, deal });
  await table.send('a player', { type: 'give-clue', word: 'ocean', count: 2 });
  for (const card of [0, 14]) await table.send('b player', { type: 'guess', card });
  await table.send('b player', { type: 'give-clue', word: 'forest', count: 1 });
  await table.send('a player', { type: 'guess', card: 24 });
  return table;
}

/** A finished game of every mode. */
export async function playCasualGames(
  server: TestServer,
  moderator: Client,
  admin: Client,
): Promise<GameView[]> {
  const tables = await Promise.all([
    talkative(server, moderator),
    disputed(server, moderator, admin),
    timedOut(server, moderator),
    duet(server),
    ...(['co-op', 'shared-guesser', 'pictures', 'family'] as const).map((mode) => swept(server, mode)),
  ]);
  return tables.map(({ latest }) => latest);
}
