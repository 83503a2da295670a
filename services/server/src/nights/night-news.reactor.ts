import { Injectable } from '@nestjs/common';
import { openGameOf, peopleAt, peopleIn, statusOf, type TournamentEvent } from '@tradecraft/competition';
import { COLOURS, message } from '@tradecraft/contracts';
import type { Reactor, Recorded } from '@tradecraft/event-store';
import { sql } from 'kysely';
import { Database } from '../platform/database';
import { Followers } from '../platform/followers';
import { nameOf, type Notice, Notifier } from '../platform/notifier';
import { TOURNAMENT, tournamentIdOf } from '../tournaments/tournaments.messages';
import { Keeper } from './keeper';
import { isStaying, type Night, roundsBegun, SEATS, tablesOf } from './night';
import { type Audience, Nights } from './nights';
import { isRoundOn } from './rounds';
import { winnersOf } from './views/standings.view';

/** Only these change what a phone shows. The others come with one of them, or are for the host alone. */
const TYPES: TournamentEvent['type'][] = [
  'tournament-planned',
  'tournament-cancelled',

  'round-published',
  'line-ups-changed',
  'match-game-started',
  'game-ordered',
  'game-recorded',
  'match-awarded',
];

/** Where each is to go. The same table and role is told once, so a latecomer's seat is news to them alone. */
function seatNotices(night: Night): Notice[] {
  const round = roundsBegun(night);
  return tablesOf(night, round).flatMap((match, index) =>
    COLOURS.flatMap((colour) => {
      const lineUp = openGameOf(match) && match.lineUps?.[SEATS[colour]];
      const side = lineUp ? peopleIn(lineUp) : [];
      return side.map((person): Notice => {
        const role = person === lineUp?.spymaster ? 'spymaster' : 'operative';
        return {
          type: 'round-published',
          key: `${night.id}:seat:${match.number}:${colour}:${role}`,
          to: [person],
          text: message(`night.notice.${role}`, {
            night: night.stored.row.name,
            round,
            table: index + 1,
            colour: message(`night.colour.${colour}`),
            teammates: side.filter((other) => other !== person).map(nameOf),
          }),
          path: `/nights/${night.id}`,
          league: night.stored.league.id,
        };
      });
    }),
  );
}

function winnerNotices(night: Night): Notice[] {
  const winners = night.row.kind === 'mixer' ? winnersOf(night).map(({ id }) => id) : [];
  if (winners.length === 0) return [];
  return [
    {
      type: 'champion',
      key: `${night.id}:won:${roundsBegun(night)}:${winners[0]}`,
      to: [...night.people.keys()].filter((person) => isStaying(night, person)),
      text: message('night.notice.won', {
        night: night.stored.row.name,
        winners: winners.slice(0, 8).map(nameOf),
      }),
      path: `/nights/${night.id}`,
      league: night.stored.league.id,
    },
  ];
}

function audienceOf(night: Night, event: TournamentEvent): Audience {
  if (!('match' in event)) return 'everyone';
  const match = night.tournament.matches[event.match - 1];
  if (!match || match.round > roundsBegun(night)) return [];
  // The end of a round changes everyone's place.
  return isRoundOn(night) ? [...peopleAt(match.lineUps), ...(match.departed ?? [])] : 'everyone';
}

/** Follows a night's tournament: it has the night tended, wakes the phones concerned, and tells people where to go. */
@Injectable()
export class NightNewsReactor implements Reactor<TournamentEvent> {
  readonly name = 'nights';
  readonly startsAt = 'head';
  readonly categories = [TOURNAMENT];
  readonly types = TYPES;

  constructor(
    followers: Followers,
    private readonly db: Database,
    private readonly keeper: Keeper,
    private readonly nights: Nights,
    private readonly notifier: Notifier,
  ) {
    followers.addReactor(this);
  }

  /** A round that is published stands for the games that it orders. */
  async sift(batch: Recorded<TournamentEvent>[]): Promise<Recorded<TournamentEvent>[]> {
    const ids = [...new Set(batch.map(({ stream }) => tournamentIdOf(stream)))];
    const rows = await this.db
      .selectFrom('nights')
      .select('id')
      .where(sql<boolean>`id = any(${ids}::uuid[])`)
      .execute();
    const nights = new Set(rows.map(({ id }) => id));
    const rounds = new Set(
      batch.flatMap(({ event, commandId }) => (event.type === 'round-published' ? commandId : [])),
    );
    return batch.filter(
      ({ stream, event, commandId }) =>
        nights.has(tournamentIdOf(stream)) && !(event.type === 'game-ordered' && rounds.has(commandId)),
    );
  }

  async react({ stream, event }: Recorded<TournamentEvent>): Promise<void> {
    const id = tournamentIdOf(stream);
    await this.keeper.tend(id);
    const night = await this.nights.find(id);
    if (!night) return;
    this.nights.tell(id, audienceOf(night, event));

    if (statusOf(night.tournament) === 'finished') return this.notifier.notify(this.db, winnerNotices(night));
    const notices =
      event.type === 'round-published' || event.type === 'line-ups-changed' ? seatNotices(night) : [];
    const people = event.type === 'line-ups-changed' ? peopleAt(event.lineUps) : undefined;
    await this.notifier.notify(
      this.db,
      people ? notices.filter(({ to }) => people.includes(to[0] ?? '')) : notices,
    );
  }
}
