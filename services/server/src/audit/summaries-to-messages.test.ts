import { english, type Message } from '@tradecraft/contracts';
import { messageFrom } from './summaries-to-messages';

test.each([
  ['Suspended a person for 1 day', false, 'Suspended a person for 1 day'],
  ['Issued claim links: 12', false, 'Made 12 invitation links'],
  ["Granted the league's organiser role", false, 'Granted the league’s organiser role'],
  [
    "Changed the league's settings: timeZone, preset",
    false,
    'Changed the league’s time zone and rules preset',
  ],
  ['Added the team {Owls}: <b>', false, 'Added the team {Owls}: <b>'],
  ['Cup: 2026: Entered 8 teams', true, 'Cup: 2026: Entered 8 teams'],
  ['Cup: Moved match 3', true, 'Cup: Changed the time of match 3'],
  [
    'Cup: Chose to replay the matches that followed match 4',
    true,
    'Cup: Chose to replay the matches that followed match 4',
  ],
])('the stored sentence “%s” becomes a message', (summary, isOfTournament, said) => {
  expect(english.render(messageFrom(summary, isOfTournament) as Message)).toBe(said);
});

test('a sentence that it does not know is left alone', () => {
  expect(messageFrom('Swept the floor', false)).toBeUndefined();
});
