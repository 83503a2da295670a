import { ClientMessage, english, explainIssue, GameCommand, NamedPerson, PageQuery, SignUp } from '.';

const commandId = crypto.randomUUID();

test.each([
  [NamedPerson, { name: ' \u200b' }, 'The name is empty, or has only invisible characters.'],
  [
    NamedPerson,
    { name: 'x'.repeat(99) },
    expect.stringMatching(/^The name is longer than \d+ characters\.$/),
  ],
  [NamedPerson, {}, 'The name is missing, or is not text.'],
  [NamedPerson, { name: 'Ada', nmae: 1 }, 'What was sent has fields that are not known: nmae.'],
  [SignUp, { email: 'ada', password: 'a long enough password' }, expect.stringContaining('name@example.org')],
  [
    SignUp,
    { email: 'a@example.org', password: 'a' },
    expect.stringMatching(/^The password needs at least \d+ char/),
  ],
  [PageQuery, { limit: 0 }, '“limit” must be at least 1.'],
  [
    GameCommand,
    { commandId, type: 'jump' },
    expect.stringMatching(/^“type” must be exactly one of .*give-clue/),
  ],
  [
    GameCommand,
    { commandId, type: 'give-clue', turn: 1, word: 'a', count: 'x' },
    '“count” must be 0 to 9, or “unlimited”.',
  ],
  [ClientMessage, { type: 'watch', game: '1f' }, expect.stringMatching(/^“game” is not a whole id/)],
])('bad input gets a sentence (%#)', (schema, sent, said) => {
  expect(schema.safeParse(sent).error.issues.map(explainIssue).map(english.render)).toEqual([said]);
});
