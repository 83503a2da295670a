import type { Team } from '@tradecraft/contracts';
import { Associations } from './associations';
import type { Position } from './board';
import { rankedClues, type Clue } from './spymaster';

/** What the bots know of words, for the analysis of a game. Making one reads the vectors. */
export class Adviser {
  private readonly associations = new Associations();

  readingOf(text: string, options?: { mayBeMistyped: boolean }): string[] {
    return this.associations.readingOf(text, options);
  }

  strengths(clue: string, cards: readonly string[]): (number | undefined)[] {
    return this.associations.ofClue(clue, cards);
  }

  suggestions(view: Position, team: Team): Iterable<Clue> {
    return rankedClues(this.associations, view, team);
  }
}
