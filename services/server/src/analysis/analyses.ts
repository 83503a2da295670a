import { Injectable } from '@nestjs/common';
import { ANALYSIS_VERSION, storyOf } from '@tradecraft/analysis';
import type { GameAnalysis, GameStory, TriedClue, WordStudy } from '@tradecraft/contracts';
import type { Game } from '@tradecraft/rules';
import { HiddenText, isClueHidden, isWordHidden, originOf } from '../access/hidden-text';
import { Precedents } from '../games/games.ports';
import { Database } from '../platform/database';
import { Analyst } from './analyst/analyst';
import { Backlog } from './backlog';
import { positionIn, type EndedGame } from './endings';

/** It follows the log as far as the viewer has reached, so a corrected result needs no new analysis. */
export function storyFor({ events, state }: EndedGame): GameStory {
  const { chances, graph, turningPoints, bestClue } = storyOf(events, state.game);
  return { chances, graph, turningPoints, bestClue };
}

@Injectable()
export class Analyses {
  constructor(
    private readonly analyst: Analyst,
    private readonly backlog: Backlog,
    private readonly db: Database,
    private readonly hiddenText: HiddenText,
    private readonly precedents: Precedents,
  ) {}

  async of(ended: EndedGame): Promise<GameAnalysis> {
    const { game } = ended.state;
    const story = { version: ANALYSIS_VERSION, ...storyFor(ended) };
    // In this order, a game that is finished between the two is not queued again.
    const ahead = await this.backlog.aheadOf(game.id);
    const stored = await this.db
      .selectFrom('analyses')
      .select('words')
      .where((row) => row.and({ game: game.id, version: ANALYSIS_VERSION }))
      .executeTakeFirst();
    if (stored?.words) return { ...story, words: await this.withoutHidden(stored.words, game) };
    if (ahead !== undefined) return { ...story, waiting: { ahead } };

    await this.backlog.add([game.id], { withWords: true });
    return { ...story, waiting: { ahead: (await this.backlog.aheadOf(game.id)) ?? 0 } };
  }

  async tryClue(ended: EndedGame, turn: number, word: string): Promise<TriedClue> {
    const position = positionIn(ended, turn);
    const precedents = await this.precedents.of(ended.state.game.fixture?.league ?? null);
    return this.analyst.run('tryClue', position, word, precedents);
  }

  /** A hidden clue's pull would tell what it was, and the model may offer the very word. */
  private async withoutHidden(words: WordStudy, game: Game): Promise<WordStudy> {
    const redact = await this.hiddenText.redactorFor(originOf(game));
    const isShown = (word: string) => !isWordHidden(game, word) && redact.text(word) === word;
    const clues = words.clues.map(({ clue, move, pull, alternatives }) => ({
      clue,
      move,
      pull: isClueHidden(game, clue) ? undefined : pull,
      alternatives: alternatives.filter(({ word }) => isShown(word)),
    }));
    return { ...words, clues };
  }
}
