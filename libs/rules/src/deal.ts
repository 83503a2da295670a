import {
  message,
  MODE_INFO,
  type Deal,
  type Identity,
  type Key,
  type Message,
  type Mode,
  type Team,
} from '@tradecraft/contracts';
import { foldCard, languageOfList, shuffle, type Random } from '@tradecraft/words';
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
export function dealProblem(id: Mode, deal: Deal): Message | undefined {
  const { words, first } = deal;
  const mode = message(`term.mode.${id}.name`);
  const size = MODE_INFO[id].cards;
  const rules = MODE_RULES[id];
  if (words.length !== size)
    return message('refusal.games.deal.wordCount', { mode, needed: size, given: words.length });

  const language = languageOfList(words);
  const folded = words.map((word) => foldCard(word, language));
  const word = words.find((repeat, card) => folded.indexOf(foldCard(repeat, language)) !== card);
  if (word !== undefined) return message('refusal.games.deal.repeatedWord', { word });
  if (!rules.starters.includes(first)) {
    const [one = 'red', another] = rules.starters;
    return another
      ? message('refusal.games.deal.starters', { mode, one, another })
      : message('refusal.games.deal.onlyStarter', { mode, one });
  }

  const pattern = rules.pattern(first);
  const twoSided = pattern.some((row) => row.length > 2);
  const [wanted, unwanted] = twoSided ? [deal.keys, deal.key] : [deal.key, deal.keys];
  if (!wanted || unwanted)
    return message(`refusal.games.deal.${twoSided ? 'needsTwoKeys' : 'needsOneKey'}`, { mode });

  const cards = cardsOf(deal).map((identities) => identities.join('/'));
  if (cards.length !== size)
    return message('refusal.games.deal.keyLength', { needed: size, given: cards.length });
  for (const [needed, ...identities] of pattern) {
    const kind = identities.join('/');
    const given = cards.filter((card) => card === kind).length;
    if (given !== needed) return message('refusal.games.deal.keyPattern', { first, needed, kind, given });
  }
  return undefined;
}
