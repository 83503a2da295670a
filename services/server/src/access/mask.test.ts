import { masker } from './mask';

test.each([
  ['zephyr', 'ZEPHYR is rude, and so is Zéphyr.', '# is rude, and so is #.'],
  ['Zéphyr', 'zephyrs, “zephyr’s”, megazephyr', '#, “#’s”, #'],
  ['zephyr', 'z.e.p.h.y.r or z e p h y r', '# or #'],
  ['ice cream', 'Ice-cream, icecream, nice creamer', '#, #, nice creamer'],
  ['ass', 'An ass may pass the assassin', 'An # may pass the assassin'],
  ['rest', 'Your estimate', 'Your estimate'],
  ['馬鹿', 'それは馬鹿です', 'それは#です'],
  ['🍆', 'a🍆b', 'a#b'],
  ['(.*)', 'Nothing (.*) is a pattern', 'Nothing (.*) is a pattern'],
])('with %s hidden, "%s" reads "%s"', (phrase, text, shown) => {
  expect(masker([phrase], '#')(text)).toBe(shown);
});
