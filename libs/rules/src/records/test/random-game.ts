import { CASUAL_RULES, LEAGUE_RULES, MODE_INFO, type Mode, type Ruleset } from '@tradecraft/contracts';
import { seededRandom, type Random } from '@tradecraft/words';
import { nextDeadline } from '../../clock';
import { createGame } from '../../commands/create';
import { dealKey } from '../../deal';
import { decide } from '../../decide';
import { SYSTEM, type Actor, type Command } from '../../decision';
import type { GameEvent } from '../../events';
import { keyOf, otherTeam, uncoveredCards } from '../../game';
import { EMPTY_STATE, evolve, type GameState } from '../../state';

const STAFF: Actor = { id: 'staff', authority: 'organiser' };

const picker =
  (random: Random) =>
  <T>(items: readonly T[]) =>
    items[random(items.length)] as T;

/** What somebody might try now. Much of it is refused, and so never reaches the record. */
function attempt({ game, secrets }: GameState, random: Random): [Actor, Command] {
  const pick = picker(random);
  const seat = pick(game.seats);
  const player = { id: seat.person };
  const turn = game.turn?.number ?? 0;
  const team = seat.team ?? game.turn?.team ?? 'red';
  const key = keyOf(secrets.key, game.mode === 'duet' ? otherTeam(team) : team);
  const open = uncoveredCards(game);
  const safe = open.filter((card) => key[card] !== 'assassin');
  const agents = open.filter((card) => key[card] === team || key[card] === 'agent');
  const card = pick(pick([agents, agents, safe, safe, open])) ?? 0;
  const winner = pick(['red', 'blue'] as const);
  const targets = pick([undefined, [card]]);

  const usual: [Actor, Command][] = [
    [
      player,
      { type: 'give-clue', turn, word: `clue${turn}`, count: pick([0, 1, 2, 'unlimited'] as const), targets },
    ],
    [player, { type: 'guess', turn, card }],
    [player, { type: 'pass', turn }],
    [player, { type: 'cover-agent', turn, card }],
  ];
  const occasional: [Actor, Command][] = [
    [player, { type: 'decline-cover', turn }],
    [player, { type: 'turn-hourglass', turn }],
    [pick([player, player, STAFF]), { type: 'challenge-clue', turn, rule: pick(['form', 'part'] as const) }],
    [player, { type: pick(['concede-clue', 'stand-by-clue'] as const), turn }],
    [STAFF, { type: 'rule-on-clue', turn, verdict: pick(['valid', 'invalid'] as const), rule: 'letters' }],
    [
      player,
      pick<Command>([
        { type: 'play-on', turn },
        { type: 'challenge-clue', turn, rule: 'form', protest: true },
      ]),
    ],
    [
      STAFF,
      {
        type: 'review-clue',
        clue: 1 + random(3),
        verdict: 'invalid',
        outcome: pick(['uphold', 'amend'] as const),
      },
    ],
    [SYSTEM, { type: 'expire' }],
    [STAFF, { type: 'resume' }],
    [player, { type: 'file-appeal', note: 'note' }],
    [STAFF, { type: 'decide-appeal', outcome: pick(['uphold', 'amend', 'void'] as const), winner }],
  ];
  const rare: [Actor, Command][] = [
    [STAFF, { type: 'pause' }],
    [SYSTEM, { type: 'pause-for-absence', team }],
    [STAFF, { type: 'add-time', seconds: 30 }],
    [SYSTEM, { type: 'credit-outage', milliseconds: 2001 + random(9000) }],
    [STAFF, { type: 'substitute', out: seat.person, in: `substitute ${random(1e6)}` }],
    [STAFF, { type: 'hide-clue', clue: turn }],
    [STAFF, { type: 'rule-on-clue', turn, verdict: 'invalid', remedy: pick(['void', 'award'] as const) }],
    pick<[Actor, Command]>([
      [player, { type: 'resign' }],
      [STAFF, { type: 'void-game' }],
      [STAFF, { type: 'award-game', winner }],
      [SYSTEM, { type: 'correct-result', result: { winner: null, reason: 'void' } }],
    ]),
  ];
  const roll = random(100);
  return pick(roll < 70 ? usual : roll < 96 ? occasional : rare);
}

/** A whole game between careless players and busy staff, with its aftermath. */
export function randomGame(mode: Mode, seed: number): { events: GameEvent[]; state: GameState } {
  const random = seededRandom(seed);
  const pick = picker(random);
  const rules: Ruleset = {
    ...pick([CASUAL_RULES, LEAGUE_RULES, { ...LEAGUE_RULES, clock: 'hourglass' as const }]),
    penalty: pick(['cover', 'cover', 'end-turn', 'warning'] as const),
    guessDelaySeconds: pick([0, 3]),
    timeoutsToAbandon: pick([2, 4]),
  };
  const events: GameEvent[] = [];
  let state = EMPTY_STATE;
  let now = 1_800_000_000_000;
  const keep = (decision: ReturnType<typeof decide>) => {
    for (const event of 'events' in decision ? decision.events : []) {
      events.push(event);
      state = evolve(state, event);
    }
  };
  const judge = () => ({ verdict: 'valid' as const, findings: [] });
  const send = (actor: Actor, command: Command) =>
    keep(decide(state, command, { actor, now, random, newId: () => 'next', judge }));

  const seats = MODE_INFO[mode].places.map((place, index) => ({ ...place, person: `player ${index}` }));
  const pack = { ids: ['english'], name: 'English', language: 'en' };
  const teamNames = pick([undefined, { red: 'Owls', blue: 'Foxes' }]);
  keep(
    createGame({ setup: { id: 'game', mode, rules, pack, teamNames }, seats }, { at: now, by: 'player 0' }),
  );
  const cards = Array.from({ length: MODE_INFO[mode].cards }, (_, card) => ({ word: `word${card}` }));
  const seal = { salt: 'ab'.repeat(16), commitment: 'cd'.repeat(32) };
  send({ id: 'player 0' }, { type: 'start', deal: { cards, ...dealKey(mode, random), ...seal } });

  for (let afterwards = 0; afterwards < 60; afterwards += Number(state.game.status === 'finished')) {
    const [actor, command] = attempt(state, random);
    now = command.type === 'expire' ? Math.max(now, nextDeadline(state) ?? now) : now + random(3000);
    send(actor, command);
  }
  return { events, state };
}
