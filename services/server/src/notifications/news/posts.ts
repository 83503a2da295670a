import {
  groupLabel,
  groupName,
  hasBegun,
  isDraft,
  isSide,
  isTable,
  type Match,
  matchesOf,
  mixesPeople,
  needsOrganiser,
  planOf,
  resultOf,
  roundName,
  scheduledTime,
  standingsOf,
  type Tournament,
} from '@tradecraft/competition';
import { message, POST_TYPES } from '@tradecraft/contracts';
import { nameOf, type Post, type PostLine, timeOf } from '../../platform/notifier';
import { newChampion, newMixerWinners, newResults } from './results';
import { newPairings } from './rounds';
import { newTimes } from './times';
import type { Reporter, TournamentChange } from './tournament-change';
import type { TournamentNames } from './tournament-names';

/** `part` tells apart the posts of one type that have the same cause. */
export type Story = Pick<Post, 'type' | 'title' | 'path' | 'lines' | 'data' | 'expiresAt'> & {
  part?: string | number;
};

const PLACES_LISTED = 20;

function matchData(names: TournamentNames, match: Match) {
  const { number, stage, round, home, away } = match;
  const start = scheduledTime(names.tournament, match);
  return {
    number,
    stage,
    round,
    home: isSide(home) ? names.team(home) : null,
    away: isSide(away) ? names.team(away) : null,
    startsAt: start === null ? null : new Date(start).toISOString(),
    path: names.pathOf(match),
  };
}

const listed = (names: TournamentNames, matches: Match[]) => ({
  matches: matches.map((match) => matchData(names, match)),
});

function pairingLine(names: TournamentNames, match: Match, start: number | null): PostLine {
  const [home = '', away] = [match.home, match.away].filter(isSide).map((side) => names.side(side));
  const mentions = names.members(match.home, match.away);
  if (away === undefined) return { text: message('post.bye', { team: home }), mentions };
  const text =
    start === null
      ? message('term.versus', { home, away })
      : message('post.pairingAt', { home, away, time: timeOf(start) });
  return { text, mentions };
}

const timedLine = (names: TournamentNames, match: Match) =>
  pairingLine(names, match, scheduledTime(names.tournament, match));

function grouped<Item>(items: Item[], keyOf: (item: Item) => string | number): [Item, ...Item[]][] {
  const groups = new Map<string | number, [Item, ...Item[]]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return [...groups.values()];
}

const roundKey = ({ stage, round }: Match) => `${stage}.${round}`;

function pairings(change: TournamentChange): Story[] {
  const { after, names } = change;
  return grouped(newPairings(change), roundKey).map((matches) => ({
    type: 'round-published',
    part: roundKey(matches[0]),
    title: message('post.pairings', {
      tournament: names.name,
      round: roundName(after, matches[0].stage, matches[0].round),
    }),
    lines: matches.map((match) => timedLine(names, match)),
    path: names.path,
    data: listed(names, matches),
  }));
}

function times(change: TournamentChange): Story[] {
  const { after, names } = change;
  const changes = newTimes(change).filter(({ match }) => !isDraft(after, match));
  return grouped(changes, ({ type }) => type).map(([{ type, text, match }, ...others]) => {
    const matches = [match, ...others.map((other) => other.match)];
    const told =
      others.length === 0
        ? {
            title: text,
            path: names.pathOf(match),
            lines: [{ mentions: names.members(match.home, match.away) }],
          }
        : {
            title: message('post.newTimes', { tournament: names.name }),
            path: names.path,
            lines: matches.map((one) => timedLine(names, one)),
          };
    return { type, ...told, data: listed(names, matches) };
  });
}

function results(change: TournamentChange): Story[] {
  const { after, names } = change;
  return newResults(change).map(({ type, match, text }) => {
    const games = match.games.filter(({ started, outcome }) => started && outcome?.kind === 'won');
    const replays = games.map(({ id, number }) => ({ number, path: `/games/${id}/replay` }));
    const links = replays.map(({ number, path }) => ({
      label: message('post.replay', { game: number }),
      path,
    }));
    return {
      type,
      part: match.number,
      title: text,
      lines: [{ links }],
      path: names.pathOf(match),
      data: { matches: [{ ...matchData(names, match), result: resultOf(after, match), replays }] },
    };
  });
}

const isRoundOver = (tournament: Tournament, { stage, round }: Match) =>
  matchesOf(tournament, stage, round).every((match) => resultOf(tournament, match));

/** When a round of a table has its last result. */
function tables(change: TournamentChange): Story[] {
  const { before, after, names, matches } = change;
  const decided = matches.flatMap(({ was, match }) =>
    was && !resultOf(before, was) && resultOf(after, match) ? match : [],
  );
  const last = decided.findLast((match) => isTable(planOf(after, match.stage)) && isRoundOver(after, match));
  if (!last) return [];
  const { stage, round } = last;
  const groups = standingsOf(after, stage).map((rows) =>
    rows.map(({ entrant, rank, points }) =>
      mixesPeople(after.plan)
        ? { rank, person: entrant, points }
        : { rank, team: names.team(entrant), points },
    ),
  );
  const lines = groups.flatMap((rows, index) => [
    ...(groupLabel(after, stage, index + 1) ? [groupName(after, stage, index + 1)] : []),
    ...rows
      .slice(0, PLACES_LISTED)
      .map(({ rank, points, person, team }) =>
        message('post.place', { rank, points, team: team ? team.name : nameOf(person) }),
      ),
    ...(rows.length > PLACES_LISTED
      ? [message('post.morePlaces', { count: rows.length - PLACES_LISTED })]
      : []),
  ]);
  const title = message('post.standings', { tournament: names.name, round: roundName(after, stage, round) });
  const data = { stage, round, groups };
  return [{ type: 'standings', title, lines: lines.map((text) => ({ text })), path: names.path, data }];
}

function endings(change: TournamentChange): Story[] {
  const { before, after, names } = change;
  const { name: tournament, path } = names;
  if (after.cancelled && !before.cancelled)
    return [{ type: 'tournament-cancelled', title: message('notice.cancelled', { tournament }), path }];
  const people = newMixerWinners(change);
  if (people.length > 0) {
    const title = message('night.notice.won', {
      night: tournament,
      winners: people.slice(0, PLACES_LISTED).map(nameOf),
    });
    return [{ type: 'champion', title, lines: [{ mentions: people }], path, data: { people } }];
  }
  const champion = newChampion(change);
  if (!champion) return [];
  const team = names.team(champion);
  const title = message('notice.champion', { team: team.name, tournament });
  return [{ type: 'champion', title, lines: [{ mentions: names.members(champion) }], path, data: { team } }];
}

function forStaff({ before, after, names, matches }: TournamentChange): Story[] {
  return matches.flatMap(({ was, match }) => {
    const about = () => ({ part: match.number, path: names.pathOf(match), data: listed(names, [match]) });
    const stories: Story[] = [];
    if (needsOrganiser(after, match) && !(was && needsOrganiser(before, was)))
      stories.push({
        ...about(),
        type: 'match-stalled',
        title: message('notice.stalled', { match: names.label(match) }),
      });
    const offer = match.proposal;
    if (offer && offer !== was?.proposal) {
      const params = { team: names.side(offer.by), time: timeOf(offer.startsAt), match: names.label(match) };
      stories.push({ ...about(), type: 'time-proposed', title: message('post.timeProposed', params) });
    }
    return stories;
  });
}

/** Makes a story a post of this tournament. A public one waits until spectators have reached that version. */
export const postOf = ({ id, name }: TournamentNames, version: number, story: Story) => ({
  ...story,
  data: { tournament: { id, name }, ...story.data },
  publicFrom: POST_TYPES[story.type] === 'public' ? { tournament: id, version } : undefined,
});

export const reportToWebhooks: Reporter = (change, news) => {
  for (const tell of [times, results, tables, pairings, endings, forStaff])
    for (const story of tell(change)) news.post(postOf(change.names, change.version, story));
};

/** One for each time at which matches start between now and `until`. */
export function startingSoon(names: TournamentNames, now: number, until: number): Story[] {
  const { tournament } = names;
  const soon = tournament.matches.flatMap((match) => {
    const start = scheduledTime(tournament, match) ?? 0;
    if (start <= now || start > until || !isSide(match.home) || !isSide(match.away)) return [];
    return isDraft(tournament, match) || hasBegun(match) || resultOf(tournament, match)
      ? []
      : { match, start };
  });
  return grouped(soon, ({ start }) => start).map((group) => {
    const [{ start }, matches] = [group[0], group.map(({ match }) => match)];
    return {
      type: 'match-soon',
      part: start,
      title: message('post.soon', { tournament: names.name, time: timeOf(start) }),
      lines: matches.map((match) => pairingLine(names, match, null)),
      path: names.path,
      data: listed(names, matches),
      expiresAt: start,
    };
  });
}
