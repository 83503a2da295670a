import { MODE_INFO, type GameOrder, type GameView } from '@tradecraft/contracts';
import type { Referee } from '@tradecraft/referee';
import { Associations } from './associations';
import type { Duty } from './duty';
import { chooseGuess } from './operative';
import { chooseClue, chooseCover } from './spymaster';

export interface Situation {
  /** The view of the bot's own seat, which is all that it knows. */
  view: GameView;
  person: string;
  task: Duty['task'];
  /** Clues that the server has turned down. */
  avoid?: string[];
  /** How far a guesser may misjudge each association: 0.3 makes a careless one. */
  sloppiness?: number;
}

type MoveType =
  'give-clue' | 'guess' | 'pass' | 'cover-agent' | 'answer-question' | 'concede-clue' | 'stand-by-clue';
export type Move = Extract<GameOrder, { type: MoveType }>;

/** Plays any seat. Making one reads the vectors, and the same situation always gets the same move. */
export class Bot {
  private readonly associations = new Associations();

  constructor(private readonly referee: Referee) {
    // The referee reads its lexicon at its first check, which would otherwise slow the first clue.
    referee.check({ clue: 'ready', board: ['steady'] });
  }

  move({ view, person, task, avoid = [], sloppiness }: Situation): Move | undefined {
    const seat = view.seats.find((each) => each.person === person);
    if (!seat || !view.turn) return undefined;
    const { team } = seat;
    const { number: turn, guessesMade, cover } = view.turn;

    switch (task) {
      case 'clue': {
        const isFit = (word: string) => !avoid.includes(word) && this.verdictOn(word, view) === 'valid';
        const clue = team && chooseClue(this.associations, view, team, isFit);
        return clue ? { type: 'give-clue', turn, ...clue } : undefined;
      }
      case 'guess': {
        const card = chooseGuess(this.associations, view, { team, sloppiness });
        return card
          ? { type: 'guess', turn, guessesMade, card: card.index }
          : { type: 'pass', turn, guessesMade };
      }
      case 'cover': {
        const card = team && cover && chooseCover(this.associations, view, team, cover.identity);
        return card ? { type: 'cover-agent', turn, card: card.index } : undefined;
      }
      case 'answer-question': {
        const { word, findings = [] } = view.question ?? {};
        const allow = findings.every((finding) => finding.verdict === 'doubtful' && !finding.word);
        return { type: 'answer-question', turn, word, allow };
      }
      case 'answer-challenge': {
        // The clue may be that of a person whose seat the bot has taken.
        const { word = '', guesses = [] } = view.clues.at(-1) ?? {};
        const since = guesses.map(({ card }) => card);
        return {
          type: this.verdictOn(word, view, since) === 'invalid' ? 'concede-clue' : 'stand-by-clue',
          turn,
        };
      }
    }
  }

  private verdictOn(clue: string, { cards, mode, rules }: GameView, coveredSince: number[] = []) {
    const board = cards.filter(({ revealed }, at) => !revealed || coveredSince.includes(at));
    const { columns } = MODE_INFO[mode];
    return this.referee.check({ clue, board: board.map(({ word }) => word), allow: rules.allow, columns })
      .verdict;
  }
}
