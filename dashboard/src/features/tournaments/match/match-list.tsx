import type { TeamMatches } from '@tradecraft/contracts';
import { Section } from '../../../ui';
import { MatchRow, MatchRows } from './match-row';

/** Matches of several tournaments. Without any, it shows nothing. */
export function MatchList({ title, matches }: { title: string; matches: TeamMatches['recent'] }) {
  if (matches.length === 0) return null;
  return (
    <Section title={title}>
      <MatchRows>
        {matches.map((match) => (
          <MatchRow
            key={`${match.tournament.id} ${match.number}`}
            tournament={match.tournament}
            match={match}
            label={`${match.tournament.name} · ${match.title}`}
          />
        ))}
      </MatchRows>
    </Section>
  );
}
