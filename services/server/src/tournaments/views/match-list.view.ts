import { NOBODY } from '@tradecraft/competition';
import { matcher, type MatchListQuery, type MatchView, type Page } from '@tradecraft/contracts';
import { z } from 'zod';
import { readCursor, toPage } from '../../platform/paging';
import { isPlayedBy, seatsOf } from '../sheets/sheet-match';
import { matchViews } from './match.view';
import type { NamedSheet } from './named-sheet';

export function listMatches(
  named: NamedSheet,
  { q, team, show, cursor, limit, ...place }: MatchListQuery,
): Page<MatchView> {
  const { outline, matches } = named.sheet;
  const isSought = matcher(q);
  const sought = new Set<string | null>(
    q ? outline.entrants.map(({ id }) => id).filter((id) => isSought(named.team(id).name)) : [],
  );
  const found = matches
    .slice(readCursor(cursor, z.int().min(0)) ?? 0)
    .filter(
      (match) =>
        (['stage', 'round', 'group'] as const).every(
          (key) => (place[key] ?? match.facts[key]) === match.facts[key],
        ) &&
        (!team || isPlayedBy(match, team)) &&
        (!q || seatsOf(match).some((seat) => sought.has(seat))) &&
        seatsOf(match).some((seat) => seat !== NOBODY) &&
        (show === 'all' || (match.result !== null) === (show === 'finished')),
    );
  const { items, next } = toPage(found, limit, ({ facts }) => facts.number);
  return { items: matchViews(named, items), next };
}
