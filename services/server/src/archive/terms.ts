import { type ArchiveFilter, english, Id, lastWordOn, searchKey, whyMissed } from '@tradecraft/contracts';
import { isPlayer, type Game } from '@tradecraft/rules';
import { isClueHidden } from '../access/hidden-text';

const term = (facet: keyof ArchiveFilter, value: string, keyOf = searchKey) => `${facet}:${keyOf(value)}`;

/** A name with no letters, such as an emoji, is one word. */
const wordsOf = (name: string) => name.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [name];

const named = (facet: 'team' | 'tournament', name: string, keyOf = searchKey) =>
  wordsOf(keyOf(name)).map((word) => term(facet, word, keyOf));

export const playerTerm = (person: string): string => `player:${person}`;

export const asId = (text: string | undefined): string | undefined => Id.safeParse(text).data;

function fixtureTerms({ fixture, teamNames, title }: Game): string[] {
  if (!fixture) {
    const teams = Object.values(teamNames ?? {}).flatMap((name) => named('team', name));
    return title ? [...teams, ...named('tournament', title)] : teams;
  }
  return [
    term('tournament', fixture.tournament),
    ...named('tournament', english.render(fixture.title)),
    ...Object.values(fixture.squads)
      .filter(({ mixed }) => !mixed)
      .flatMap(({ id, name }) => [term('team', id), ...named('team', name)]),
  ];
}

/** All that a finished game can be found by. People appear only as ids, so an erased name leaves nothing here. */
export function termsOf(game: Game): string[] {
  const { seats, formerSeats, cards, clues, result, appeals, imported, fixture } = game;
  const players = [...seats, ...formerSeats].filter((seat) => isPlayer(seat) && !seat.bot);
  const rulings = clues.flatMap((clue) => {
    const word = lastWordOn(clue);
    // Such a clue stood so that play could go on, and nobody has called it valid.
    const isUndecided = whyMissed(clue, game) !== undefined;
    return word ? ['any', isUndecided ? [] : word.verdict, word.rule ?? []].flat() : [];
  });
  const terms = [
    term('mode', game.mode),
    term('source', imported ? 'imported' : fixture ? 'league' : 'casual'),
    ...players.map(({ person }) => playerTerm(person)),
    ...fixtureTerms(game),
    ...cards.map(({ word }) => term('word', word)),
    ...clues.filter(({ turn }) => !isClueHidden(game, turn)).map(({ word }) => term('clue', word)),
    ...(result ? [term('result', result.winner ?? 'no-winner'), term('result', result.reason)] : []),
    ...[...rulings, ...(appeals.length > 0 ? ['appealed'] : [])].map((ruling) => term('ruling', ruling)),
  ];
  return [...new Set(terms)];
}

/** The terms that a game must all have. The player is left to the caller, as a name can stand for many people. */
export function termsFor(filter: ArchiveFilter, keyOf = searchKey): string[] {
  const exact = (['clue', 'word', 'result', 'ruling', 'mode', 'source'] as const).flatMap((facet) =>
    filter[facet] ? term(facet, filter[facet], keyOf) : [],
  );
  const byIdOrName = (['team', 'tournament'] as const).flatMap((facet) => {
    const text = filter[facet];
    if (!text) return [];
    return asId(text) ? term(facet, text) : named(facet, text, keyOf);
  });
  return [...exact, ...byIdOrName];
}
