import { Injectable } from '@nestjs/common';
import { matchTopic, MY_MATCHES_TOPIC } from '@tradecraft/contracts';
import { spectatorDelay } from '../access/delay';
import { rulesOf } from '../leagues/league-access';
import { Rosters } from '../leagues/rosters';
import { inBackground } from '../platform/log';
import { Signals } from '../platform/signals';
import { Timers } from '../platform/timers';
import type { Concerned } from './concerned';
import { Holdback } from './history/holdback';
import { TOURNAMENT } from './tournaments.messages';
import type { StoredTournament } from './tournaments.tables';

/** So many ids fit in one signal. */
const PEOPLE_IN_A_SIGNAL = 150;

/** Tells the pages that a tournament's change concerns to ask again. */
@Injectable()
export class Announcer {
  private readonly planned = new Set<string>();

  constructor(
    private readonly holdback: Holdback,
    private readonly rosters: Rosters,
    private readonly signals: Signals,
    private readonly timers: Timers,
  ) {}

  /** Under a spectator delay, screens are told again when the change reaches the public. */
  announce(stored: StoredTournament, concerned?: Concerned): void {
    const delay = spectatorDelay(rulesOf(stored.league, stored.row.rules));
    this.tellWatchers(stored);
    inBackground('Announcing a change', this.tellConcerned(stored, delay, concerned));
    if (delay > 0) this.announceAt(stored, Date.now() + delay);
  }

  /** Once, however many ask for that time. */
  announceAt(stored: StoredTournament, time: number): void {
    const key = `${stored.row.id} ${time}`;
    if (this.planned.has(key)) return;
    this.planned.add(key);
    this.timers.after('Announcing a delayed change', time - Date.now(), () => {
      this.planned.delete(key);
      this.tellWatchers(stored);
      this.signals.send('changed', `matches:${stored.row.id}`);
    });
  }

  private tellWatchers({ row, league }: StoredTournament): void {
    this.signals.send('changed', `${TOURNAMENT}:${row.id}`);
    this.signals.send('changed', `league:${league.id}`);
  }

  private async tellConcerned(
    { league, row }: StoredTournament,
    delay: number,
    concerned?: Concerned,
  ): Promise<void> {
    const { teams } = await this.rosters.of(league);
    const people = (concerned?.teams ?? [...teams.keys()]).flatMap(
      (id) => teams.get(id)?.members.map(({ person }) => person) ?? [],
    );
    while (people.length > 0)
      this.signals.send('changed-for-people', {
        topic: MY_MATCHES_TOPIC,
        people: people.splice(0, PEOPLE_IN_A_SIGNAL),
      });

    const begun = concerned?.matches.flatMap(({ games }) => games.filter(({ started }) => started)) ?? [];
    // Under a delay, a match's own topic would tell the public which game has just ended.
    const isOpen =
      concerned &&
      (await this.holdback.longest(
        begun.map(({ id }) => id),
        delay,
      )) === 0;
    const topics = isOpen
      ? concerned.matches.map(({ number }) => matchTopic(row.id, number))
      : [`matches:${row.id}`];
    for (const topic of topics) this.signals.send('changed', topic);
  }
}
