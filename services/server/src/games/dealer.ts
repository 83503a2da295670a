import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import {
  dealPreimage,
  message,
  MODE_INFO,
  type Card,
  type Deal,
  type Mode,
  type PackChoice,
  type Ruleset,
} from '@tradecraft/contracts';
import { drawCards } from '@tradecraft/packs';
import { dealKey, type FreshDeal, type Game, type GameState, type Settings } from '@tradecraft/rules';
import { foldWord } from '@tradecraft/words';
import { hash, randomBytes, randomInt } from 'node:crypto';
import { CheckPackChoice, GetPile, type Pile } from '../packs/packs.messages';
import { ClueReferee } from '../platform/clue-referee';
import { Refusal } from '../platform/refusal';
import { GetGameState, type Sender } from './games.messages';

/** How many earlier games of a series a deal looks back on. */
export const SERIES_LENGTH = 4;

/** Deals from the operating system's random source, and keeps no seed. */
@Injectable()
export class Dealer {
  constructor(
    private readonly queries: QueryBus,
    private readonly referee: ClueReferee,
  ) {}

  async settingsFor(
    mode: Mode,
    rules: Ruleset,
    pack: PackChoice,
    { preset = false } = {},
  ): Promise<Settings> {
    const ids = [pack].flat();
    const { ref, teamNames } = preset
      ? await this.queries.execute(new GetPile(ids))
      : await this.pileFor(mode, ids);
    return { mode, rules, pack: ref, teamNames };
  }

  /** A pack that the game already has may stay, whoever chose it. */
  async checkChoice({ pack }: Game, choice: PackChoice | undefined, sender: Sender): Promise<void> {
    if (sender === 'system') return;
    const added = [choice ?? []].flat().filter((id) => !pack.ids.includes(id));
    await this.queries.execute(new CheckPackChoice(added, 'grants' in sender ? sender : null));
  }

  async deal({ game, secrets: { preset } }: GameState): Promise<FreshDeal> {
    const { key, first } = preset
      ? { key: { key: preset.key, keys: preset.keys }, first: preset.first }
      : dealKey(game.mode, randomInt, game.fixture?.first);
    const cards = await (preset ? this.presetCards(game, preset) : this.draw(game));
    const salt = randomBytes(16).toString('hex');
    return { cards, key, first, salt, commitment: hash('sha256', dealPreimage(salt, key)) };
  }

  private async pileFor(mode: Mode, ids: readonly string[]): Promise<Pile> {
    const pile = await this.queries.execute(new GetPile(ids));
    const { cards } = MODE_INFO[mode];
    if (pile.cards.length >= cards) return pile;
    throw new Refusal(
      422,
      'too-few-cards',
      message('refusal.games.tooFewCards', {
        mode: message(`term.mode.${mode}.name`),
        needed: cards,
        pack: pile.ref.name,
        given: pile.cards.length,
      }),
    );
  }

  private async draw({ mode, pack, series = [] }: Game): Promise<Card[]> {
    const { cards } = await this.pileFor(mode, pack.ids);
    const earlier = await Promise.all(series.map((id) => this.queries.execute(new GetGameState(id))));
    return drawCards({
      cards,
      count: MODE_INFO[mode].cards,
      random: randomInt,
      language: pack.language,
      avoid: earlier.map((state) => new Set(state?.game.cards.map(({ word }) => foldWord(word)))),
      related: (one, other) => this.referee.related(one, other, pack.language),
    });
  }

  /** A preset deal names its cards by word. One that the pack has a picture for gets that picture. */
  private async presetCards({ pack }: Game, { words }: Deal): Promise<Card[]> {
    const { cards } = await this.queries.execute(new GetPile(pack.ids));
    const pictures = new Map(
      cards.filter(({ picture }) => picture).map((card) => [foldWord(card.word), card]),
    );
    return words.map((word) => pictures.get(foldWord(word)) ?? { word });
  }
}
