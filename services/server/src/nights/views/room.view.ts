import {
  endingOf,
  isStalled,
  type Match,
  openGameOf,
  planOf,
  resultOf,
  type SideId,
} from '@tradecraft/competition';
import type { NightPerson, NightRoom, NightSide, NightTable } from '@tradecraft/contracts';
import { isDisputed } from '../box';
import { boxOf, mediumOf, type Night, roundsBegun, tablesOf } from '../night';
import type { PersonRow } from '../nights.tables';
import { membersOf } from '../teams';
import { once } from './once';
import { standingsView, teamName } from './standings.view';

export const namedIn = (night: Night) => (id: string) => ({ id, name: night.nameOf(id) });

function sideView(night: Night, match: Match, at: 'home' | 'away'): NightSide {
  const [side, lineUp, named] = [match[at] as SideId, match.lineUps?.[at], namedIn(night)];
  return {
    team: night.row.kind === 'teams' ? teamName(night, side) : null,
    spymaster: lineUp ? named(lineUp.spymaster) : null,
    operatives: (lineUp?.operatives ?? membersOf(night, side)).map(named),
  };
}

function stateOf(night: Night, match: Match, isBoxOnly: boolean): NightTable['state'] {
  const [open, box] = [openGameOf(match), boxOf(night, match)];
  if (resultOf(night.tournament, match)) return 'finished';
  if (isStalled(night.tournament, match)) return 'stalled';
  if (!open) return 'planned';
  if (box?.stands_at) return isDisputed(box) ? 'disputed' : 'reported';
  return open.started || isBoxOnly ? 'playing' : 'gathering';
}

export function tableViews(night: Night, round: number): NightTable[] {
  return tablesOf(night, round).map((match, index) => {
    const [box, result] = [boxOf(night, match), resultOf(night.tournament, match)];
    const [medium, tapsAlong] = [mediumOf(night, match, index + 1), box?.taps_along ?? false];
    const state = stateOf(night, match, medium === 'box' && !tapsAlong);
    const winner = result?.winner ? (result.winner === match.home ? 'red' : 'blue') : null;
    return {
      match: match.number,
      number: index + 1,
      isFinal: match.isFinal ?? false,
      medium,
      tapsAlong,
      state,
      game: (openGameOf(match) ?? match.games.findLast(({ started }) => started))?.id ?? null,
      red: sideView(night, match, 'home'),
      blue: sideView(night, match, 'away'),
      reports: { red: box?.red ?? null, blue: box?.blue ?? null },
      standsAt: state === 'reported' ? (box?.stands_at ?? null) : null,
      result: result && { winner, forfeit: result.kind.endsWith('forfeit'), ...endingOf(match) },
    };
  });
}

export const personView = (night: Night, { person, presence, has_phone }: PersonRow): NightPerson => ({
  ...namedIn(night)(person),
  presence,
  hasPhone: has_phone,
  team: night.roster.places.get(person)?.name ?? null,
});

export const roomView = once((night): NightRoom => {
  const [round, plan] = [roundsBegun(night), planOf(night.tournament, 1)];
  const teams =
    night.row.kind === 'teams' ? night.tournament.entrants.filter(({ withdrawal }) => !withdrawal) : [];
  const scoring = plan.format === 'mixer' ? plan.scoring : undefined;
  return {
    people: [...night.people.values()]
      .filter(({ presence }) => presence !== 'removed')
      .map((row) => personView(night, row)),
    teams: teams.map(({ id }) => ({
      id,
      name: teamName(night, id),
      members: membersOf(night, id).map(namedIn(night)),
    })),
    round,
    tables: tableViews(night, round),
    standings: standingsView(night),
    scoring: scoring
      ? {
          win: scoring.win,
          closeLoss: scoring.closeLoss,
          loss: scoring.loss,
          assassin: scoring.assassin,
          forfeit: scoring.forfeit,
        }
      : null,
  };
});

/** With the tables of an earlier round. A draft is for the host alone. */
export const roomInRound = (night: Night, round = Infinity): NightRoom =>
  round < roundsBegun(night)
    ? { ...roomView(night), round, tables: tableViews(night, round) }
    : roomView(night);
