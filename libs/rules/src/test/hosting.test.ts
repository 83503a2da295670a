import { CASUAL_RULES } from '@tradecraft/contracts';
import { createGame, EMPTY_STATE, nextTable, SYSTEM } from '..';
import { Match, started } from './match';

const OPERATIVE = { team: 'red', role: 'operative' };
const people = (seats) => seats.map(({ person }) => person);

/** A full lobby whose host, the red spymaster, has given it a door. */
const hosted = (listed = false) =>
  new Match()
    .do('creator', 'make-host', { person: 'red spymaster' })
    .do('red spymaster', 'set-listed', { listed });

/** The lobby that follows the match, as the server makes it. */
function rematchOf(match, gone = []) {
  const { creator, seats, hosting, invitation } = nextTable(match.state, gone);
  const setup = { id: 'next', mode: 'classic', rules: CASUAL_RULES, pack: match.game.pack, ...hosting };
  const next = Object.assign(new Match(), { state: EMPTY_STATE, events: [] });
  next.record(createGame({ setup, seats, invitation }, { at: match.now, by: creator }).events);
  return next;
}

describe('the door', () => {
  test('a game with no door, and one that was never listed, seat whoever has the address', () => {
    for (const match of [new Match(), hosted()])
      expect(match.attempt('friend', 'take-seat', OPERATIVE)).toBeUndefined();
  });

  test('a listed game gives no seat of any kind without its invitation, which no view holds', () => {
    const match = hosted(true).start();
    const { invitation } = match.state.secrets;
    expect(match.attempt('stranger', 'take-seat', OPERATIVE)).toBe('not-invited');
    expect(match.attempt('stranger', 'take-seat', { role: 'moderator' })).toBe('not-invited');
    expect(match.attempt('stranger', 'take-seat', { ...OPERATIVE, invitation: 'guess' })).toBe('not-invited');
    expect(match.attempt('friend', 'take-seat', { ...OPERATIVE, invitation })).toBeUndefined();
    for (const who of ['stranger', 'red spymaster'])
      expect(JSON.stringify(match.view(who))).not.toContain(invitation);
  });

  test('unlisting does not let in those who saw it listed', () => {
    const match = hosted(true).do('red spymaster', 'set-listed', { listed: false });
    expect(match.attempt('stranger', 'take-seat', OPERATIVE)).toBe('not-invited');
    expect(match.attempt('red operative', 'set-listed', { listed: true })).toBe('not-creator');
  });

  test('a new invitation ends the old one, but someone who left a seat needs none', () => {
    const match = hosted().do('red operative', 'leave-seat');
    const { invitation } = match.state.secrets;
    match.do('red spymaster', 'renew-invitation');
    expect(match.attempt('troll', 'take-seat', { ...OPERATIVE, invitation })).toBe('not-invited');
    expect(match.attempt('red operative', 'take-seat', OPERATIVE)).toBeUndefined();
  });
});

describe('a removal', () => {
  test('lasts, whatever invitation they hold, into the rematch too, until the host undoes it', () => {
    const match = hosted(true).start().do('red spymaster', 'remove-player', { person: 'red operative' });
    const seat = { ...OPERATIVE, invitation: match.state.secrets.invitation };
    expect(match.attempt('red operative', 'take-seat', seat)).toBe('removed');

    const next = rematchOf(match.do('red spymaster', 'resign'));
    expect(next.attempt('red operative', 'take-seat', seat)).toBe('removed');
    expect(next.attempt('blue operative', 'readmit-player', { person: 'red operative' })).toBe('not-creator');
    next.do('red spymaster', 'readmit-player', { person: 'red operative' });
    expect(next.attempt('red spymaster', 'readmit-player', { person: 'red operative' })).toBe('not-removed');
    expect(next.attempt('red operative', 'take-seat', OPERATIVE)).toBeUndefined();
  });

  test('takes the rights of a creator too', () => {
    const match = new Match().do('creator', 'take-seat', OPERATIVE);
    match.do('creator', 'make-host', { person: 'blue operative' });
    match.do('blue operative', 'remove-player', { person: 'creator' });
    expect(match.attempt('creator', 'readmit-player', { person: 'creator' })).toBe('not-creator');
    expect(match.attempt('creator', 'shuffle-teams')).toBe('not-seated');
  });
});

describe('the host', () => {
  test('hands on by leaving, to a person who is there', () => {
    const match = hosted().do('red spymaster', 'add-bot', OPERATIVE);
    match.gone = ['red operative', 'blue spymaster'];
    expect(match.do('red spymaster', 'leave-seat').view().host).toBe('blue operative');
    expect(match.attempt('red spymaster', 'remove-player', { person: 'blue operative' })).toBe('not-creator');
  });

  test('stays the host when there is nobody to hand on to', () => {
    const match = new Match({ seated: false }).do('creator', 'take-seat', OPERATIVE);
    expect(match.do('creator', 'add-bot', OPERATIVE).do('creator', 'leave-seat').view().host).toBe('creator');
  });

  test('who is gone is replaced, by the server or by the first command that needs a host', () => {
    const [swept, asked] = [hosted(), hosted()];
    expect(swept.do(SYSTEM, 'pass-host-on').view().host).toBe('red spymaster');
    swept.gone = asked.gone = ['red spymaster'];
    expect(swept.do(SYSTEM, 'pass-host-on').view().host).toBe('red operative');
    asked.do('red operative', 'remove-player', { person: 'blue operative' });
    expect(asked.view().host).toBe('red operative');
  });

  test('a program that made a game with no door still runs it after giving up its seat', () => {
    const match = new Match().do('creator', 'take-seat', OPERATIVE).do('creator', 'leave-seat');
    expect(match.view().host).toBe('red spymaster');
    expect(match.attempt('creator', 'add-bot', OPERATIVE)).toBeUndefined();
  });
});

describe('those who are gone', () => {
  test('can have their seat freed by anyone at the table, and can come back', () => {
    const match = hosted(true).start();
    const free = { person: 'blue spymaster' };
    expect(match.attempt('blue operative', 'free-seat', free)).toBe('not-absent');
    match.gone = ['blue spymaster'];
    expect(match.attempt('stranger', 'free-seat', free)).toBe('not-seated');
    expect(people(match.do('blue operative', 'free-seat', free).game.seats)).not.toContain('blue spymaster');
    expect(match.attempt('blue spymaster', 'take-seat', { team: 'blue', role: 'spymaster' })).toBeUndefined();
  });

  test('neither sit at the rematch nor host it, and only they can join it uninvited', () => {
    const next = rematchOf(hosted().start().do('blue operative', 'resign'), ['red spymaster']);
    expect(people(next.game.seats).sort()).toEqual(['blue operative', 'blue spymaster', 'red operative']);
    expect(next.view()).toMatchObject({ host: 'red operative', door: { listed: false } });
    expect(next.attempt('stranger', 'take-seat', { team: 'blue', role: 'operative' })).toBe('not-invited');
    expect(next.attempt('red spymaster', 'take-seat', { team: 'blue', role: 'operative' })).toBeUndefined();
  });
});

test('in Duet, someone who left a side can return to it, and nobody else can join it', () => {
  const match = new Match({ mode: 'duet' }).do('second', 'take-seat', { team: 'a' }).start();
  match.do('second', 'leave-seat');
  expect(match.attempt('late', 'take-seat', { team: 'a' })).toBe('seat-taken');
  expect(match.attempt('second', 'take-seat', { team: 'b' })).toBe('seat-locked');
  expect(match.do('second', 'take-seat', { team: 'a' }).view('second').audience).toBe('key-holder');
});

test('a spymaster whose seat has been taken cannot return to it', () => {
  const seat = { team: 'red', role: 'spymaster' };
  const match = started().do('red spymaster', 'leave-seat').do('late', 'take-seat', seat);
  expect(match.attempt('red spymaster', 'take-seat', seat)).toBe('seat-taken');
});
