import { z } from 'zod';
import { Id, Instant } from '../common';
import { LeagueRef, TeamRef } from '../leagues/league';
import { RosterChangeView } from '../leagues/roster-changes';
import { MatchView } from '../tournaments/match';
import { SubstituteRequest } from '../tournaments/substitutes';
import { TournamentSummary } from '../tournaments/tournament';

const Named = z.object({ id: Id, name: z.string() });
const LeagueMatch = MatchView.extend({ tournament: Named });

export const HomeTable = z.object({
  name: z.string().optional().describe('Of a group, if there are several.'),
  teams: z.int(),
  rows: z
    .array(
      z.object({
        rank: z.int(),
        team: TeamRef,
        played: z.int(),
        wins: z.int(),
        points: z.number(),
        zone: z.enum(['advances', 'promotion', 'relegation']).optional().describe('As things stand.'),
      }),
    )
    .describe('The first 12, and the caller’s own team.'),
});
export type HomeTable = z.infer<typeof HomeTable>;

export const LeagueHome = z.object({
  tournaments: z
    .array(TournamentSummary.extend({ playing: z.int(), tables: z.array(HomeTable) }))
    .describe(
      'Those under way or to come, with the latest season’s divisions first. With none, the last one.',
    ),
  week: z.array(LeagueMatch).describe('Still to be played. The caller’s own first. At most 24.'),
  results: z.array(LeagueMatch).describe('The latest first. At most 8.'),
  champions: z
    .array(
      z.object({
        tournament: Named,
        team: TeamRef,
        isPerson: z.literal(true).optional().describe('A mixer is won by a person, who is then in `team`.'),
        at: Instant.nullable(),
      }),
    )
    .describe('The latest first.'),
});
export type LeagueHome = z.infer<typeof LeagueHome>;

/** What leagues are waiting to hear from one person. */
export const MyRequests = z.object({
  leagues: z.array(Id).describe('Those that may ask something of the caller.'),
  pools: z.array(LeagueRef).describe('The pools that the caller is in.'),
  offers: z.array(RosterChangeView.extend({ league: LeagueRef })).describe('Of a place on a team.'),
  substitutes: z.array(SubstituteRequest).describe('Open, and for the caller to accept.'),
  seasons: z.array(z.object({ league: LeagueRef, season: Named, team: TeamRef })).describe('For a captain.'),
});
export type MyRequests = z.infer<typeof MyRequests>;
