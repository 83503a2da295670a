import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { message, type NewGameReport, type NewPersonReport } from '@tradecraft/contracts';
import type { GameState } from '@tradecraft/rules';
import { randomUUID } from 'node:crypto';
import { Disclosure } from '../../access/disclosure';
import { ReadChat } from '../../chat/chat.messages';
import { GetGameState } from '../../games/games.messages';
import { Database, type Tables } from '../../platform/database';
import { Notifier } from '../../platform/notifier';
import { notFound, Refusal } from '../../platform/refusal';
import { scopeOf } from '../../platform/scope';
import type { Viewer } from '../../platform/viewer';
import { everyoneAt } from '../repairs/repairs';
import { staffOf } from '../staff-list';
import { Members } from './members';
import { Reports } from './reports';

type Subject = Partial<Pick<Tables['reports'], 'person' | 'game' | 'line'>>;

/** Takes reports. Nothing of one reaches a game, or anyone but the staff who may read it. */
@Injectable()
export class Reporting {
  constructor(
    private readonly db: Database,
    private readonly queries: QueryBus,
    private readonly disclosure: Disclosure,
    private readonly notifier: Notifier,
    private readonly members: Members,
    private readonly reports: Reports,
  ) {}

  async ofGame(viewer: Viewer, id: string, { person: named, line, note }: NewGameReport) {
    // As the reporter reads it, so that a report can't find out who wrote what elsewhere.
    const { lines } = await this.queries.execute(new ReadChat(id, viewer));
    const { game, secrets } = (await this.queries.execute(new GetGameState(id))) as GameState;
    const league = game.fixture?.league ?? null;

    const author = lines.find((each) => each.id === line)?.author.id;
    if (line && !author) throw notFound(message('refusal.moderation.noChatLine'));
    if (author && named && named !== author)
      throw new Refusal(422, 'not-author', message('refusal.moderation.notAuthor'));
    const person = author ?? named;
    const judges = [...game.ruledBy, ...(game.reviewedBy ?? [])];
    if (person && ![...everyoneAt(game, lines), ...judges].includes(person)) {
      const staff = await staffOf(this.db, league);
      if (!staff.some((grant) => grant.person === person))
        throw notFound(message('refusal.moderation.notInGame'));
    }

    // A report of the whole game may well be about how it was moderated.
    const alsoConcerned = person ? [] : [...judges, ...(secrets.answeredBy ?? [])];
    return this.file(viewer, league, note, { person, game: id, line }, [
      ...everyoneAt(game, []),
      ...alsoConcerned,
    ]);
  }

  async ofPerson(viewer: Viewer, person: string, { league, note }: NewPersonReport) {
    await this.disclosure.admitToLeague(league, viewer);
    await this.members.find(league ?? null, person);
    return this.file(viewer, league ?? null, note, { person }, []);
  }

  private async file(
    viewer: Viewer,
    league: string | null,
    text: string,
    subject: Subject,
    others: string[],
  ) {
    const { person } = subject;
    if (person === viewer.id)
      throw new Refusal(422, 'report-yourself', message('refusal.moderation.reportYourself'));
    const id = randomUUID();
    const parties = [...new Set([viewer.id, ...(person ? [person] : []), ...others])];
    await this.db.transaction().execute(async (trx) => {
      await trx
        .insertInto('reports')
        .values({
          id,
          scope: scopeOf(league),
          at: Date.now(),
          reporter: viewer.id,
          text,
          parties,
          ...subject,
        })
        .execute();
      const { own, admins } = await this.reports.announce(trx, id);
      const to = own.length > 0 ? own : admins;
      const path = league ? `/desk/reports?league=${league}` : '/desk/reports';
      const notice = { key: `report:${id}`, subject: `report:${id}`, league: league ?? undefined, to, path };
      await this.notifier.notify(trx, [
        { ...notice, type: 'report-filed', text: message('notice.reportFiled') },
      ]);
    });
    return { id };
  }
}
