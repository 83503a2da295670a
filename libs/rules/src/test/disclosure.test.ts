import { SYSTEM } from '..';
import { Match, MODERATOR, started } from './match';

describe('a new spectator delay', () => {
  test('reaches a lobby, and changes nothing else', () => {
    const match = new Match({ rules: { duetTurns: 11 } }).do(SYSTEM, 'change-delay', { seconds: 300 });
    expect(match.game.rules).toMatchObject({ spectatorDelaySeconds: 300, duetTurns: 11 });
    const { version } = match.game;
    expect(match.do(SYSTEM, 'change-delay', { seconds: 300 }).game.version).toBe(version);
  });

  test('leaves a game under way with its own', () => {
    const match = started({ rules: { spectatorDelaySeconds: 60 } });
    expect(match.do(SYSTEM, 'change-delay', { seconds: 0 }).game.rules.spectatorDelaySeconds).toBe(60);
  });
});

describe('a hidden clue', () => {
  const words = (match: Match) => match.view().clues.map(({ word }) => word);

  test('goes from every turn in which it was given, and comes back to each', () => {
    const match = started().clue(1, 'rude').guess(17).clue(1, 'fine').guess(18).clue(1, 'RUDE');
    expect(words(match.do(MODERATOR, 'hide-clue', { clue: 1 }))).toEqual(['', 'fine', '']);
    expect(words(match.do(MODERATOR, 'restore-clue', { clue: 3 }))).toEqual(['rude', 'fine', 'RUDE']);
    expect(match.attempt(MODERATOR, 'restore-clue', { clue: 9 })).toBe('no-clue');
  });

  test("is restored from the moderator's seat only if it was hidden from there", () => {
    const match = new Match().do('friend', 'take-seat', { team: null, role: 'moderator' }).start();
    match.clue(1, 'rude').do('friend', 'hide-clue', { clue: 1 });
    expect(match.attempt('red spymaster', 'restore-clue', { clue: 1 })).toBe('not-moderator');
    expect(words(match.do('friend', 'restore-clue', { clue: 1 }))).toEqual(['rude']);

    match.do(MODERATOR, 'hide-clue', { clue: 1 });
    expect(match.attempt('friend', 'restore-clue', { clue: 1 })).toBe('not-moderator');
  });
});
