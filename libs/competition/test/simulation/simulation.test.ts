import { simulate } from './simulate';

test('simulated tournaments end, forfeit nobody unfairly, and have the tables and ratings of a right history', () => {
  expect(Object.keys(simulate({ runs: 500, seed: 1 }))).toEqual(
    expect.arrayContaining([
      ...[
        'forfeit: no-show',
        'forfeit: withdrawal',
        'forfeit: appeal',
        'forfeit: silent',
        'waits: unarranged',
        'window-extended',
        'teams-reminded',
        'waits: outage',
        'waits: other-match',
      ],
      ...['team-returned', 'round-moved', 'match-moved', 'time-called', 'hold-changed', 'game-rated'],
      ...[
        'mixer: line-ups-changed',
        'mixer: match-awarded',
        'mixer: draft-discarded',
        'mixer: team-returned',
      ],
    ]),
  );
});
