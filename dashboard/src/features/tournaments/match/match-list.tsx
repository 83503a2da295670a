import type { LeagueViewer, TeamMatches } from '@tradecraft/contracts';
import { Section } from '../../../ui';
import { MatchRow, MatchRows } from './match-row';

interface MatchListProps {
  title: string;
  /** One that says who is reading has their team marked. */
  matches: (TeamMatches['recent'][number] & { you?: LeagueViewer })[];
}

/** Matches of several tournaments. Without any, it shows nothing. */
export function MatchList({ title, matches }: MatchListProps) {
  if (matches.length === 0) return null;
  return (
    <Section title={title}>
      <MatchRows longLabels>
        {matches.map((match) => (
          <MatchRow
            key={`${match.tournament.id} ${match.number}`}
            tournament={match.tournament}
            match={match}
            mine={match.you?.team?.id}
            label={`${match.tournament.name} · ${match.title}`}
          />
        ))}
      </MatchRows>
    </Section>
  );
}
