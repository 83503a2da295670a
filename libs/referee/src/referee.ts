import { english, message } from '@tradecraft/contracts';
import { tidyText } from '@tradecraft/words';
import { whyNoClue } from './clue-problem';
import { freeDictTranslator } from './freedict/freedict';
import { kinshipOf } from './kinship';
import { precedentsOn } from './precedents';
import { foreignWord } from './rules/foreign-word';
import { letters } from './rules/letters';
import { oneWord } from './rules/one-word';
import { position } from './rules/position';
import { invalid, named, type Objection, type Table } from './rules/rule';
import { isEnglishWord, tooClose } from './rules/too-close';
import { translation } from './rules/translation';
import { wordFamily } from './rules/word-family';
import { languageOf } from './spelling';
import { termOf, type Term } from './term';
import { builtInTranslator, glossaryTranslator, type Translator } from './translations';
import type { ClueQuestion, Finding, Judgement, Precedent, Referee, RefereeOptions } from './types';

const DEFAULT_COLUMNS = 5;

const isInvalid = ({ verdict }: Objection): boolean => verdict === 'invalid';

function gravest(objections: (Objection | undefined)[]): Objection | undefined {
  const raised = objections.filter((objection) => objection !== undefined);
  return raised.find(isInvalid) ?? raised[0];
}

function banned(clue: Term, card: Term, { rule = 'too-close' }: Precedent): Objection {
  const title = message(`term.clueRule.${rule}.title`);
  return invalid(rule, message('finding.banned', { clue: named(clue), word: named(card), rule: title }));
}

function findingsFor(question: ClueQuestion, translators: Translator[]): Omit<Finding, 'reason'>[] {
  const { board, allow = [], precedents = [], columns = DEFAULT_COLUMNS } = question;
  const language = languageOf(question.language);
  const clue = termOf(tidyText(question.clue), language);
  const table: Table = { cards: board.map((word) => termOf(word, language)), allow, columns };
  const translations = translators.flatMap((translate) => translate(clue.folded, language));
  const isRealWord = language === 'en' ? isEnglishWord(clue) : clue.isInLexicon;
  const rulings = precedentsOn(clue, table.cards, precedents);

  const onCards = table.cards.flatMap((card, index) => {
    const ruling = rulings[index];
    if (ruling?.verdict === 'allowed') return [];
    const objection = ruling
      ? banned(clue, card, ruling)
      : gravest([
          wordFamily(clue, card),
          translation(clue, card, translations, isRealWord),
          isRealWord ? undefined : tooClose(clue, card, table),
        ]);
    return objection ? [{ ...objection, word: board[index], card: index }] : [];
  });

  const ofItself = [letters(clue, table), position(clue, table), oneWord(clue, table)].filter(
    (objection) => objection !== undefined,
  );
  const unexplained = onCards.length + ofItself.length === 0;
  const foreign = unexplained ? foreignWord(clue, table) : undefined;
  // Whoever allowed the clue with a word of this board has settled the doubts about the clue itself.
  const isSettled = rulings.some((ruling) => ruling?.verdict === 'allowed');
  return [...onCards, ...(isSettled ? [] : [...ofItself, ...(foreign ? [foreign] : [])])];
}

export function createReferee({
  glossary = [],
  dictionaryFolders = ['/usr/share/dictd'],
}: RefereeOptions = {}): Referee {
  const translators = [
    glossaryTranslator(glossary),
    freeDictTranslator(dictionaryFolders),
    builtInTranslator,
  ];
  return {
    check(question): Judgement {
      const problem = whyNoClue(question.clue);
      const found = problem ? [invalid('one-word', problem)] : findingsFor(question, translators);
      const findings = found.map((finding) => ({ ...finding, reason: english.render(finding.message) }));
      findings.sort((a, b) => Number(isInvalid(b)) - Number(isInvalid(a)));
      return { verdict: findings[0]?.verdict ?? 'valid', findings };
    },

    related(a, b, tag) {
      const language = languageOf(tag);
      return kinshipOf(termOf(a, language), termOf(b, language)) !== undefined;
    },
  };
}
