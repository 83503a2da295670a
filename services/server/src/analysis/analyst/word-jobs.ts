// Loading this reads the vectors and the referee's lexicon.
import {
  alternativesIn,
  NO_PULL,
  pullOf,
  studyWords,
  whyUnread,
  type CluePosition,
  type PuzzlePosition,
} from '@tradecraft/analysis';
import { Adviser } from '@tradecraft/bots';
import {
  CASUAL_RULES,
  MODE_INFO,
  type GameView,
  type TriedClue,
  type WordStudy,
} from '@tradecraft/contracts';
import { builtInPack, packGlossary } from '@tradecraft/packs';
import { createReferee, type Precedent } from '@tradecraft/referee';
import { dealKey, fold, type GameEvent } from '@tradecraft/rules';
import { seededRandom, shuffle } from '@tradecraft/words';

const model = new Adviser();
const referee = createReferee({ glossary: packGlossary() });

type Table = Pick<GameView, 'mode' | 'cards' | 'rules'> & { pack?: GameView['pack'] };

function judge(clue: string, { mode, cards, rules, pack }: Table, precedents: readonly Precedent[] = []) {
  // A picture that stands alone shows no word, so its label restricts nothing.
  const board = cards
    .filter(({ revealed, description }) => !revealed && !description)
    .map(({ word }) => word);
  const { columns } = MODE_INFO[mode];
  return referee.check({ clue, board, language: pack?.language, allow: rules.allow, precedents, columns });
}

export function study(events: readonly GameEvent[], precedents: readonly Precedent[]): WordStudy {
  const isLegal = (word: string, view: GameView) => judge(word, view, precedents).verdict === 'valid';
  return studyWords(events, fold(events), model, isLegal);
}

export function tryClue(
  { view, clue }: CluePosition,
  word: string,
  precedents: readonly Precedent[],
): TriedClue {
  const { verdict, findings } = judge(word, view, precedents);
  const pull = whyUnread(view) ? NO_PULL : pullOf(model, view.cards, { word, team: clue.team });
  return { pull, verdict, findings: findings.map(({ message }) => message) };
}

/** After so many deals without a clue for three cards, one for two will do. */
const DEALS_FOR_THREE = 5;

/** A fresh deal, and the clue that a bot would open with. */
export function botsPuzzle(seed: string): PuzzlePosition {
  const [mode, random] = ['classic' as const, seededRandom(seed)];
  const pile = builtInPack(MODE_INFO[mode].defaultPack)?.cards ?? [];
  for (let deals = 0; ; deals++) {
    const { key, first } = dealKey(mode, random);
    const team = first === 'blue' ? 'blue' : 'red';
    const cards = shuffle(pile, random)
      .slice(0, MODE_INFO[mode].cards)
      .map(({ word }, card) => ({ word, revealed: false, identity: key.key?.[card] }));
    const isLegal = (word: string) => judge(word, { mode, cards, rules: CASUAL_RULES }).verdict === 'valid';
    const clue = alternativesIn(model, { cards, teams: [], clues: [] }, team, isLegal).find(
      ({ count }) => count >= (deals < DEALS_FOR_THREE ? 3 : 2),
    );
    if (clue) return { mode, team, word: clue.word, cards, answer: clue.targets };
  }
}
