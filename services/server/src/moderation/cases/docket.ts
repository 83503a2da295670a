import type { CaseKind, CaseOutcome, CaseSummary, ClueRule, Team } from '@tradecraft/contracts';
import { deriveId, type Recorded } from '@tradecraft/event-store';
import { EMPTY_STATE, evolve, type GameEvent, type GameState, type StoredFinding } from '@tradecraft/rules';

/** What the log says of one case. Claims and deadlines are read from the game itself, which never lags. */
export interface CaseRecord {
  id: string;
  kind: CaseKind;
  openedAt: number;
  /** Of the event that opened it. */
  position: number;
  /** For an abandoned game: the match that waits. */
  match?: { tournament: string; number: string };
  team: Team | null;
  clue?: CaseSummary['clue'];
  giver?: string | null;
  /** The game's version when the clue was given or asked about. */
  version: number;
  rule?: ClueRule;
  findings: StoredFinding[];
  /** Here and below, the id of a note. */
  note?: string;
  closed?: { at: number; by: string | null; outcome: CaseOutcome; note?: string };
  /** The decided appeal about this challenge's clue. */
  appeal?: { at: number; outcome: 'uphold' | 'amend' | 'void' };
  /** The review that reversed this challenge's ruling. */
  reversed?: { at: number; by: string | null };
}

type Opening = Pick<CaseRecord, 'kind' | 'team'> & Partial<CaseRecord>;

export const QUESTIONS: readonly CaseKind[] = ['held-clue', 'question'];
const DROPPED: CaseOutcome = { type: 'dropped' };

/** Every case of one game, folded from its events. */
export class Docket {
  readonly cases: CaseRecord[] = [];
  state: GameState = EMPTY_STATE;
  private readonly given = new Map<number, Pick<CaseRecord, 'version' | 'giver'>>();

  constructor(history: readonly Recorded<GameEvent>[]) {
    for (const { event, stream, version, position } of history) {
      const asked = this.state.secrets.question;
      this.state = evolve(this.state, event);
      this.settle(event);
      const { question } = this.state.secrets;
      if (asked && (!question || event.type === 'question-asked')) this.close(QUESTIONS, event, DROPPED);

      const opening = this.openedBy(event);
      if (!opening) continue;
      const id = deriveId('case', stream, String(version));
      this.cases.push({
        id,
        position,
        openedAt: event.at,
        version: this.state.game.version,
        findings: [],
        ...opening,
      });
    }
  }

  private openedBy(event: GameEvent): Opening | undefined {
    const { game } = this.state;
    switch (event.type) {
      case 'clue-challenged':
        return {
          kind: 'challenge',
          team: event.team,
          rule: event.rule,
          note: event.note,
          ...this.about(event.clue),
        };
      case 'question-asked': {
        const { team, word, count, held, findings } = event.question;
        const clue = { turn: game.turn?.number ?? 0, team, word, count };
        return { kind: held ? 'held-clue' : 'question', team, clue, findings, rule: findings[0]?.rule };
      }
      case 'appeal-filed': {
        const rule = game.clues.find(({ turn }) => turn === event.clue)?.challenge;
        return { kind: 'appeal', team: event.team, rule, note: event.note, ...this.about(event.clue) };
      }
      case 'clue-reviewed': {
        const { clue, review: ruling, outcome, at, by, note } = event;
        const closed = { at, by, note, outcome: { type: 'reviewed', ruling, outcome } } as const;
        return { kind: 'review', team: null, rule: ruling.rule, closed, ...this.about(clue) };
      }
      case 'game-ended': {
        if (!game.fixture || event.result.reason !== 'abandoned') return undefined;
        const match = { tournament: game.fixture.tournament, number: game.fixture.match };
        return { kind: 'abandoned', team: null, match };
      }
      default:
        return undefined;
    }
  }

  about(turn: number | undefined): Partial<CaseRecord> {
    const clue = this.state.game.clues.find((given) => given.turn === turn);
    if (!clue) return {};
    return {
      clue: { turn: clue.turn, team: clue.team, word: clue.word, count: clue.count },
      ...this.given.get(clue.turn),
      findings: this.state.secrets.annotations[clue.turn]?.findings ?? [],
    };
  }

  challengeTo(turn: number | undefined): CaseRecord | undefined {
    return this.cases.find(({ kind, clue }) => kind === 'challenge' && clue?.turn === turn);
  }

  private settle(event: GameEvent): void {
    const { game } = this.state;
    switch (event.type) {
      case 'clue-given':
        return void this.given.set(game.turn?.number ?? 0, { version: game.version, giver: event.giver });
      case 'clue-ruled':
        return this.close(['challenge'], event, { type: 'ruled', ruling: event.ruling });
      case 'clue-reviewed': {
        const ruled = this.challengeTo(event.clue);
        const ruling = game.clues.find(({ turn }) => turn === event.clue)?.ruling;
        if (ruled && ruling && ruling.verdict !== event.review.verdict)
          ruled.reversed = { at: event.at, by: event.by };
        return;
      }
      case 'question-answered':
        return this.close(QUESTIONS, event, { type: 'answered', allowed: event.allowed });
      case 'game-ended':
        return this.close(['challenge', ...QUESTIONS], event, DROPPED);
      case 'result-corrected':
        return this.close(['abandoned'], event, { type: 'settled' });
      case 'appeal-decided': {
        const turn = this.cases.findLast(({ kind }) => kind === 'appeal')?.clue?.turn;
        const appealed = this.challengeTo(turn);
        if (appealed) appealed.appeal = { at: event.at, outcome: event.outcome };
        return this.close(['appeal'], event, { type: 'decided', outcome: event.outcome });
      }
      default:
        return undefined;
    }
  }

  private close(kinds: readonly CaseKind[], event: GameEvent, outcome: CaseOutcome): void {
    const note = 'note' in event ? event.note : undefined;
    for (const open of this.cases) {
      if (!open.closed && kinds.includes(open.kind))
        open.closed = { at: event.at, by: event.by, outcome, note };
    }
  }
}
