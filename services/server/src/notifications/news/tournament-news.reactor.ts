import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import type { TournamentEvent } from '@tradecraft/competition';
import { mapInSlices, type Reactor, type Recorded } from '@tradecraft/event-store';
import { Rosters } from '../../leagues/rosters';
import { ListGrants } from '../../people/people.messages';
import { Database } from '../../platform/database';
import { Followers } from '../../platform/followers';
import { Notifier } from '../../platform/notifier';
import { borrowedIn } from '../../tournaments/substitutes/borrowed';
import { TournamentStreams } from '../../tournaments/tournament-streams';
import { TOURNAMENT, tournamentIdOf } from '../../tournaments/tournaments.messages';
import { Freshness } from '../freshness';
import { News } from './news';
import { reportToWebhooks } from './posts';
import { reportChampion, reportResults, reportStalls } from './results';
import { reportCancellation, reportCheckIn, reportPairings } from './rounds';
import { reportOffers, reportTimes, settleReminders } from './times';
import { TournamentActs } from './tournament-acts';
import { matchesTouchedBy, type Reporter } from './tournament-change';
import { TournamentNames } from './tournament-names';
import { reportHoldUps, reportReminders, reportWindows } from './windows';

/** In the order in which an inbox gets their news. */
const REPORTERS: Reporter[] = [
  settleReminders,
  reportCheckIn,
  reportOffers,
  reportTimes,
  reportWindows,
  reportReminders,
  reportResults,
  reportStalls,
  reportHoldUps,
  reportPairings,
  reportChampion,
  reportCancellation,
];

/** Tells a tournament's entrants and staff, whom no spectator delay keeps waiting. */
@Injectable()
export class TournamentNewsReactor implements Reactor<TournamentEvent> {
  readonly name = 'tournament-notifications';
  readonly startsAt = 'head';
  readonly categories = [TOURNAMENT];

  constructor(
    followers: Followers,
    private readonly acts: TournamentActs,
    private readonly db: Database,
    private readonly freshness: Freshness,
    private readonly notifier: Notifier,
    private readonly queries: QueryBus,
    private readonly rosters: Rosters,
    private readonly streams: TournamentStreams,
  ) {
    followers.addReactor(this);
  }

  /** One event stands for its whole command, so a round is answered once however many games it orders. */
  sift(batch: Recorded<TournamentEvent>[]): Promise<Recorded<TournamentEvent>[]> {
    return Promise.resolve(
      batch.filter(
        ({ commandId, recordedAt }, index) =>
          commandId !== batch[index - 1]?.commandId && !this.freshness.isOld(recordedAt),
      ),
    );
  }

  async react(recorded: Recorded<TournamentEvent>): Promise<void> {
    const stored = await this.streams.find(tournamentIdOf(recorded.stream));
    if (!stored) return;
    const league = stored.league.id;
    const act = await this.acts.around(recorded);
    const staff = await this.queries.execute(new ListGrants(league));
    const change = {
      ...act,
      names: new TournamentNames(
        stored,
        await this.rosters.of(stored.league),
        act.after,
        await borrowedIn(this.db, stored.row.id),
      ),
      organisers: staff.flatMap(({ role, person }) => (role === 'organiser' ? person.id : [])),
      matches: matchesTouchedBy(act),
    };
    const news = new News({ key: `${stored.row.id}:${act.version}`, league, actor: act.actor, at: act.at });
    await mapInSlices(REPORTERS, (report) => report(change, news));
    const hook = this.db.selectFrom('webhooks').select('id').where('league', '=', league).limit(1);
    if (await hook.executeTakeFirst()) reportToWebhooks(change, news);
    await news.send(this.db, this.notifier);
  }
}
