import { MODE_INFO, type Deal, type Identity, type Key, type Mode, type Team } from '@tradecraft/contracts';
import { foldWord, shuffle, type Random } from '@tradecraft/words';
import type { Game } from './game';
import { MODE_RULES } from './modes';

/** For each card, its identity on each key. */
function cardsOf({ key = [], keys }: Key): (Identity | undefined)[][] {
  return keys ? keys.a.map((identity, card) => [identity, keys.b[card]]) : key.map((identity) => [identity]);
}

export function dealKey(mode: Mode, random: Random, chosenFirst?: Team): { key: Key; first: Team } {
  const rules = MODE_RULES[mode];
  const first = chosenFirst ?? rules.starters[random(rules.starters.length)] ?? 'red';
  const cards = shuffle(
    rules.pattern(first).flatMap(([count, ...identities]) => Array<Identity[]>(count).fill(identities)),
    random,
  );
  const [a, b] = [0, 1].map((side) => cards.flatMap((identities) => identities[side] ?? [])) as [
    Identity[],
    Identity[],
  ];
  return { first, key: b.length > 0 ? { keys: { a, b } } : { key: a } };
}

/** Counted from the mode and never from the key, so it is public. */
export function agentCounts(mode: Mode, first: Team): Game['agents'] {
  const counts: Game['agents'] = {};
  for (const [count, ...identities] of MODE_RULES[mode].pattern(first)) {
    const agent = identities.find((identity) => identity !== 'bystander' && identity !== 'assassin');
    if (agent) counts[agent] = (counts[agent] ?? 0) + count;
  }
  return counts;
}

/** Says what is wrong with a deal that someone brought, if anything is. */
export function dealProblem(mode: Mode, deal: Deal): string | undefined {
  const { name, cards: size } = MODE_INFO[mode];
  const rules = MODE_RULES[mode];
  if (deal.words.length !== size)
    return `${name} needs ${size} words, and this deal has ${deal.words.length}.`;

  const folded = deal.words.map(foldWord);
  const repeat = folded.findIndex((word, card) => folded.indexOf(word) !== card);
  if (repeat >= 0) return `"${deal.words[repeat]}" is on the board twice.`;
  if (!rules.starters.includes(deal.first)) return `In ${name}, "first" is ${rules.starters.join(' or ')}.`;

  const pattern = rules.pattern(deal.first);
  const twoSided = pattern.some((row) => row.length > 2);
  const [given, unwanted] = twoSided ? [deal.keys, deal.key] : [deal.key, deal.keys];
  if (!given || unwanted) return `${name} takes ${twoSided ? '"keys" and no "key"' : '"key" and no "keys"'}.`;

  const cards = cardsOf(deal).map((identities) => identities.join('/'));
  if (cards.length !== size) return `The key needs ${size} identities, and this one has ${cards.length}.`;
  for (const [count, ...identities] of pattern) {
    const kind = identities.join('/');
    const found = cards.filter((card) => card === kind).length;
    if (found !== count)
      return `With ${deal.first} first, the key needs ${count} ${kind}, and this one has ${found}.`;
  }
  return undefined;
}
