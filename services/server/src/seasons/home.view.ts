import { winnersAmong } from '@tradecraft/competition';
import { FORMAT_INFO, type HomeTable, type LeagueHome, WEEK_MS } from '@tradecraft/contracts';
import { render } from '../platform/i18n';
import { isBye, isPlayedBy, type SheetMatch } from '../tournaments/sheets/sheet-match';
import type { Fixture } from '../tournaments/team-fixtures';
import type { SheetContext } from '../tournaments/tournament-access';
import { matchView } from '../tournaments/views/match.view';
import { summaryOf } from '../tournaments/views/progress.view';
import { zoneOf } from './promotion';
import { isOver } from './season-views';
import type { SeasonRow } from './seasons.tables';

const MOST = { tournaments: 12, groups: 4, rows: 12, week: 24, results: 8 };

type Zone = (place: number) => ReturnType<typeof zoneOf>;

const refOf = ({ row: { id, name } }: SheetContext) => ({ id, name });
const viewOf = ({ context, match }: Fixture) => ({
  ...matchView(context, match),
  tournament: refOf(context),
});
const isOwn = ({ context: { you }, match }: Fixture) => !!you.team && isPlayedBy(match, you.team.id);

/** Of the latest stage that has a table. Where play-offs follow, they decide who goes up. */
function tablesOf({ sheet: { outline, standings }, team, you }: SheetContext, zone?: Zone): HomeTable[] {
  const index = outline.stages.findLastIndex(
    ({ format, number }) => number <= standings.length && FORMAT_INFO[format].layout === 'table',
  );
  const { groups = [], advancing = [] } = standings[index] ?? {};
  const isLastStage = index === outline.stages.length - 1;
  const isMine = ({ entrant }: { entrant: string }) => entrant === you.team?.id;
  return groups
    .filter(({ rows }, place) => place < MOST.groups || rows.some(isMine))
    .map(({ name, rows }) => ({
      name: groups.length > 1 ? render(name) : undefined,
      teams: rows.length,
      rows: rows
        .filter((row, place) => place < MOST.rows || isMine(row))
        .map(({ entrant, rank, played, wins, points }) => {
          const fate = groups.length === 1 ? zone?.(rank) : undefined;
          const shown = isLastStage || fate === 'relegation' ? fate : undefined;
          const goesOn = !isLastStage && advancing.includes(entrant);
          return { rank, team: team(entrant), played, wins, points, zone: goesOn ? 'advances' : shown };
        }),
    }));
}

/** The rounds that are open. Between rounds, what is due within a week. */
function weekOf(context: SheetContext, now: number): Fixture[] {
  const { outline, matches } = context.sheet;
  const opensAt = ({ facts }: SheetMatch) =>
    outline.stages[facts.stage - 1]?.rounds[facts.round - 1]?.startsAt ??
    facts.startsAt ??
    (facts.currentGame ? now : Infinity);
  const ahead = matches.filter(
    (match) => !match.result && !isBye(match) && !['draft', 'playing'].includes(match.facts.status),
  );
  const open = ahead.filter((match) => opensAt(match) <= now);
  const due = open.length > 0 ? open : ahead.filter((match) => opensAt(match) < now + WEEK_MS);
  return due.map((match) => ({ context, match }));
}

const finishedAt = ({ match }: Fixture) => match.facts.finishedAt ?? 0;
const startsAt = ({ match }: Fixture) => match.facts.startsAt ?? Number.MAX_SAFE_INTEGER;

const resultsOf = (context: SheetContext): Fixture[] =>
  context.sheet.matches.filter((match) => match.result && !isBye(match)).map((match) => ({ context, match }));

const divisionsOf = (all: SheetContext[], season?: SeasonRow) =>
  (season?.divisions ?? []).flatMap(({ tournament }) => all.filter(({ row }) => row.id === tournament));

/** The latest first, with a season's divisions together and from the top. */
function championsOf(all: SheetContext[], seasons: SeasonRow[]): LeagueHome['champions'] {
  const ladders = seasons.map((season) => divisionsOf(all, season));
  const inOrder = all
    .toReversed()
    .flatMap((context) => ladders.find((one) => one.includes(context)) ?? context);
  return [...new Set(inOrder)].flatMap((context) => {
    const { winner: team, startsAt: at, formats } = summaryOf(context, context.row);
    const isPerson = formats.includes('mixer') || undefined;
    if (!team) return [];
    const rows = context.sheet.standings[0]?.groups[0]?.rows ?? [];
    const winners = isPerson ? winnersAmong(rows).map(({ entrant }) => context.team(entrant)) : [team];
    return winners.map((winner) => ({ tournament: refOf(context), team: winner, isPerson, at }));
  });
}

/** `all` is oldest first, and `seasons` newest first. */
export function homeOf(all: SheetContext[], seasons: SeasonRow[], now: number): LeagueHome {
  const season = seasons.find(({ started_at }) => started_at !== null);
  const divisions = divisionsOf(all, season);
  const others = all.filter((context) => !divisions.includes(context)).reverse();
  const live = others.filter((context) => !isOver(context));
  const showsSeason =
    !divisions.every(isOver) || (live.length === 0 && divisions.some((one) => one === all.at(-1)));
  const current = [...(showsSeason ? divisions : []), ...live];
  const featured =
    current.length > 0 ? current : all.filter(({ sheet }) => sheet.outline.status === 'finished').slice(-1);
  const sizes = divisions.map(({ sheet }) => sheet.outline.entrants.length);

  return {
    tournaments: featured.slice(0, MOST.tournaments).map((context) => {
      const level = divisions.indexOf(context);
      const zone: Zone = (place) => zoneOf(sizes, season?.promoted ?? 0, level, place);
      return {
        ...summaryOf(context, context.row),
        playing: context.sheet.matches.filter(({ facts }) => facts.status === 'playing').length,
        tables: tablesOf(context, level >= 0 ? zone : undefined),
      };
    }),
    week: featured
      .filter((context) => !isOver(context))
      .flatMap((context) => weekOf(context, now))
      .sort((one, other) => Number(isOwn(other)) - Number(isOwn(one)) || startsAt(one) - startsAt(other))
      .slice(0, MOST.week)
      .map(viewOf),
    results: [...new Set([...featured, ...all.slice(-MOST.tournaments)])]
      .flatMap(resultsOf)
      .sort((one, other) => finishedAt(other) - finishedAt(one))
      .slice(0, MOST.results)
      .map(viewOf),
    champions: championsOf(all, seasons),
  };
}
