import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { type CaseFile, type NotedCase, message } from '@tradecraft/contracts';
import { findingView, upcastFinding } from '@tradecraft/rules';
import { GetGame, GetGameState, GetNotes, IsRecused, ShowGame } from '../../games/games.messages';
import { GetNames } from '../../people/people.messages';
import { Database } from '../../platform/database';
import { notFound } from '../../platform/refusal';
import type { Viewer } from '../../platform/viewer';
import { BookLookUp } from '../book/look-up';
import { RuleGuidance } from '../book/rule-guidance';
import { Rulings } from '../book/rulings';
import { staffRoleIn } from '../scope';
import { peopleOf, summaryOf } from './case-summary';
import type { CaseRecord } from './docket';

/** All that a moderator needs to decide one case. */
@Injectable()
export class CaseFiles {
  constructor(
    private readonly db: Database,
    private readonly queries: QueryBus,
    private readonly rulings: Rulings,
    private readonly lookUp: BookLookUp,
    private readonly guidance: RuleGuidance,
  ) {}

  async open(id: string, viewer: Viewer): Promise<CaseFile> {
    const row = await this.db.selectFrom('cases').selectAll().where('id', '=', id).executeTakeFirst();
    const state = row && (await this.queries.execute(new GetGameState(row.game)));
    // The same answer as for no case at all, so that a player can't find out that one exists.
    if (!row || !state || !staffRoleIn(state.game, viewer))
      throw notFound(message('refusal.moderation.noCase'));

    const { record } = row;
    const others = await this.decidedBeside(row.game, id);
    const people = [record, ...others].flatMap((each) => peopleOf(each, state));
    const [nameOf, notes, game, atClue, similar, isRecused] = await Promise.all([
      this.queries.execute(new GetNames(people)),
      this.queries.execute(new GetNotes(row.game)),
      this.queries.execute(new ShowGame(state, viewer)),
      this.queries.execute(new GetGame(row.game, viewer, record.version)),
      this.rulings.similarTo(row),
      this.queries.execute(new IsRecused(state, viewer)),
    ]);
    const noted = (each: CaseRecord): NotedCase => ({
      ...summaryOf(each, state, isRecused, nameOf),
      note: notes.get(each.note ?? ''),
      decisionNote: notes.get(each.closed?.note ?? ''),
    });
    const shown = noted(record);
    // Findings can quote a clue that has since been hidden.
    const findings = shown.clue?.word ? record.findings.map(upcastFinding).map(findingView) : [];
    const book = await this.lookUp.onBoard(atClue, shown.clue?.word ?? '');
    const guidance = await this.guidance.of(shown.league);
    return { case: shown, game, atClue, findings, record: others.map(noted), similar, book, guidance };
  }

  private async decidedBeside(game: string, id: string): Promise<CaseRecord[]> {
    const rows = await this.db
      .selectFrom('cases')
      .select('record')
      .where('game', '=', game)
      .where('id', '<>', id)
      .where('open', '=', false)
      .orderBy('opened_at')
      .execute();
    return rows
      .map(({ record }) => record)
      .filter(({ kind }) => ['challenge', 'appeal', 'review'].includes(kind));
  }
}
