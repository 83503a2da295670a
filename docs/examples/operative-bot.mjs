// A whole bot in one page. It sits down as an operative and plays until the game ends.
// Usage: node docs/examples/operative-bot.mjs http://localhost:3000/games/ID red
import { randomUUID } from 'node:crypto';
import { WebSocket } from 'ws';

const [link = '', team] = process.argv.slice(2);
const { origin, pathname, searchParams } = new URL(link);
const game = pathname.split('/').at(-1);
const invitation = searchParams.get('invite') ?? undefined;

/**
 * Put your own thinking here. This takes the card that has the most letters in common with the clue.
 * @param {import('@tradecraft/contracts').GameView} view
 */
function choose({ cards, clues }) {
  const letters = [...(clues.at(-1)?.word.toLowerCase() ?? '')];
  const scores = cards.map(({ word, revealed }) =>
    revealed ? -1 : letters.filter((letter) => word.toLowerCase().includes(letter)).length,
  );
  return scores.indexOf(Math.max(...scores));
}

const signedUp = await fetch(`${origin}/api/v1/guests`, {
  method: 'POST',
  headers: { 'content-type': 'application/json' },
  body: JSON.stringify({ name: 'Example bot' }),
});
const { token, person } = /** @type {import('@tradecraft/contracts').Session} */ (await signedUp.json());

const socket = new WebSocket(`${origin.replace('http', 'ws')}/api/v1/live`, {
  headers: { authorization: `Bearer ${token}` },
});

/** @param {import('@tradecraft/contracts').GameOrder} order */
const send = (order) =>
  socket.send(JSON.stringify({ type: 'command', game, command: { commandId: randomUUID(), ...order } }));

socket.on('open', () => {
  socket.send(JSON.stringify({ type: 'watch', game }));
  send({ type: 'take-seat', team: team === 'blue' ? 'blue' : 'red', role: 'operative', invitation });
});

let seen = 0;
socket.on('message', (/** @type {Buffer} */ frame) => {
  /** @type {import('@tradecraft/contracts').ServerMessage} */
  const message = JSON.parse(frame.toString());
  if (message.type === 'refused') console.error(`${message.code}: ${message.detail}`);
  if (message.type !== 'view' || message.view.version <= seen) return;

  const { view } = message;
  seen = view.version;
  if (view.result) {
    console.log(`Game over. Winner: ${view.result.winner}`);
    socket.close();
  } else if (view.turn?.phase === 'guess' && view.turn.actors.includes(person.id)) {
    const { number: turn, guessesMade } = view.turn;
    if (guessesMade === 0) send({ type: 'guess', turn, guessesMade, card: choose(view) });
    else send({ type: 'pass', turn, guessesMade });
  }
});
