import { CLOSE_LOSS_AGENTS, type MixerScore } from '@tradecraft/contracts';
import type { PlanOf } from '../formats/format';
import { type EntrantId, peopleIn, type SideId } from '../side';
import type { Encounter } from '../standings/record';
import type { StandingsRow } from '../standings/row';
import { rankTable } from '../standings/table';
import { isProvisional, resultOf } from '../tournament/result';
import { type Match, matchesOf, opponentIn, stageOf, type Tournament } from '../tournament/state';

/** How the loser of a one-game match stood at the end, as far as that is known. */
export function endingOf({ award, games }: Match): { agentsLeft?: number; assassin?: boolean } {
  if (award?.kind === 'forfeit') return {};
  const [entered] = award?.games ?? [];
  if (entered) return { agentsLeft: entered.margin || undefined, assassin: entered.assassin };
  const won = games.map(({ outcome }) => outcome).find((outcome) => outcome?.kind === 'won');
  return { agentsLeft: won?.agentsLeft, assassin: won?.assassin };
}

/** Which of a mixer's scores a side has earned, once its match has a result. */
export function scoreIn(tournament: Tournament, match: Match, side: SideId): MixerScore | undefined {
  const result = resultOf(tournament, match);
  if (!result) return undefined;
  if (result.winner === side) return 'win';
  if (result.kind.endsWith('forfeit')) return 'forfeit';
  const { agentsLeft = Infinity, assassin } = endingOf(match);
  return assassin ? 'assassin' : agentsLeft <= CLOSE_LOSS_AGENTS ? 'closeLoss' : 'loss';
}

function recordsOfPeople({ scoring }: PlanOf<'mixer'>, tournament: Tournament, stage: number) {
  const records = new Map<EntrantId, Encounter[]>();
  for (const match of matchesOf(tournament, stage)) {
    const result = resultOf(tournament, match);
    for (const at of ['home', 'away'] as const) {
      const side = match[at] as SideId;
      const score = scoreIn(tournament, match, side);
      if (!result || !score || !match.lineUps) continue;
      const encounter: Encounter = {
        match: match.number,
        round: match.round,
        opponent: opponentIn(match, side),
        outcome: score === 'win' || score === 'forfeit' ? score : 'loss',
        points: scoring[score],
        gamesWon: at === 'home' ? result.homeGames : result.awayGames,
        gamesLost: at === 'home' ? result.awayGames : result.homeGames,
        margin: at === 'home' ? result.margin : 0 - result.margin,
        provisional: isProvisional(match),
      };
      for (const person of peopleIn(match.lineUps[at]))
        records.set(person, [...(records.get(person) ?? []), encounter]);
    }
  }
  return records;
}

/** A final's winners, then its losers, then everyone else. It counts only while no round has been played after it. */
function tiersOf(tournament: Tournament, stage: number, people: EntrantId[]): EntrantId[][] {
  const last = stageOf(tournament, stage).rounds.findLastIndex(({ publishedAt }) => publishedAt !== null) + 1;
  const final = matchesOf(tournament, stage, last).find(({ isFinal }) => isFinal);
  const winner = final && resultOf(tournament, final)?.winner;
  if (!winner || !final.lineUps) return [people];

  const { home, away } = final.lineUps;
  const finalists = (winner === final.home ? [home, away] : [away, home]).map(peopleIn);
  const seated = new Set(finalists.flat());
  return [...finalists, people.filter((person) => !seated.has(person))];
}

/**
 * Each person's place, which those whom nothing parts share. Whoever missed rounds keeps their points, and whoever left
 * without playing has no row.
 */
export function rankMixer(plan: PlanOf<'mixer'>, tournament: Tournament, stage: number): StandingsRow[] {
  const records = recordsOfPeople(plan, tournament, stage);
  const gone = new Set(tournament.entrants.flatMap(({ id, withdrawal }) => (withdrawal ? id : [])));
  const people = stageOf(tournament, stage).seeds.filter((id) => records.has(id) || !gone.has(id));
  const seeds = new Map(people.map((person, index) => [person, index]));

  let rank = 1;
  return tiersOf(tournament, stage, people)
    .flatMap((tier) =>
      rankTable(tier, plan.tieBreaks, { records, byeIsOpponent: false }, (id) => seeds.get(id) ?? 0),
    )
    .map((row, index, rows): StandingsRow => {
      const { lead } = row;
      const by = lead ? (lead.by === 'seed' ? 'lot' : lead.by) : 'final';
      if (rows[index - 1]?.lead?.by !== 'seed') rank = index + 1;
      return { ...row, rank, lead: rows[index + 1] ? { own: 0, other: 0, ...lead, by } : null };
    });
}
