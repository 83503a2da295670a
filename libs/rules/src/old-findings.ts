import { message, type ClueRule, type Message, type MessageKey, type Param } from '@tradecraft/contracts';
import type { StoredFinding } from './findings';

/** The first stored shape, with an English sentence for a message. */
export type FindingV1 = Omit<StoredFinding, 'message'> & { reason: string };

/** Every sentence that it can hold. They stay as they are when the catalogue is reworded. */
const SENTENCES: Partial<Record<MessageKey, string>> = {
  'finding.emptyClue': 'The clue is empty. Type a word.',
  'finding.invisibleClue': 'The clue has only invisible characters. Type a word.',
  'finding.longClue': 'The clue is too long. It may have at most {most} characters.',
  'finding.banned': 'An earlier ruling bans {clue} with {word} ({rule}).',
  'finding.onTable': '{word} is on the table.',
  'finding.form': '{clue} and {word} are forms of the same word.',
  'finding.maybeForm': '{clue} and {word} may be forms of the same word.',
  'finding.maybeRoot': '{clue} and {word} may both come from {through}.',
  'finding.part': '{clue} is a part of {word}.',
  'finding.maybePart': '{clue} may be a part of {word}.',
  'finding.compound': '{clue} is a compound of {word}.',
  'finding.maybeCompound': '{clue} may be a compound of {word}.',
  'finding.sharedPart': '{through} is a part of both {clue} and {word}.',
  'finding.maybeSharedPart': '{through} may be a part of both {clue} and {word}.',
  'finding.translation': '{clue} is {language} for {word}.',
  'finding.translationAlsoEnglish': '{clue} is {language} for {word}, though it is also met in English.',
  'finding.foreign': '{clue} looks {language}, not English.',
  'finding.notEnglish': "{clue} doesn't look like an English word.",
  'finding.otherScript': '{clue} is in another script than the words on the table.',
  'finding.blanks': '{clue} shows letters of a word and leaves the rest blank.',
  'finding.spelling': '{clue} points at how words are spelt.',
  'finding.firstLetter': '{clue} may point at the first letter of {words}.',
  'finding.position': '{clue} may name a place in the grid.',
  'finding.severalWords': '{clue} is more than one word.',
  'finding.joinedWords': '{clue} joins several words.',
  'finding.unknownCompound': '{clue} is several words, and may not be a real compound.',
  'finding.unknownName': '{clue} is several words, and may not be a real name.',
  'finding.unknownCompoundOrName': '{clue} is several words, and may not be a real compound or name.',
  'finding.acronym': '{clue} is an acronym, which stands for several words.',
  'finding.runTogether': '{clue} looks like {first} and {last} run together.',
  'finding.soundsLike': '{clue} sounds just like {word}.',
  'finding.speltLike': '{clue} is spelt almost like {word}.',
};

const LANGUAGES = new Map([
  ['German', message('finding.language.de')],
  ['English', message('finding.language.en')],
  ['Spanish', message('finding.language.es')],
  ['French', message('finding.language.fr')],
  ['Italian', message('finding.language.it')],
  ['Dutch', message('finding.language.nl')],
  ['Portuguese', message('finding.language.pt')],
]);

/** Clues and cards were written in capitals, so none can pass for a part of the sentence around it. */
const slotFor = (name: string) => `(?<${name}>${name === 'language' || name === 'rule' ? '.+?' : '[^a-z]*'})`;

const PATTERNS = Object.entries(SENTENCES).map(([key, sentence]) => {
  const source = sentence
    .replace(/[.()]/g, '\\$&')
    .replace(/\{(\w+)\}/g, (_slot, name: string) => slotFor(name));
  return { key: key as MessageKey, pattern: new RegExp(`^${source}$`) };
});

function paramFor(name: string, text: string, rule: ClueRule): Param {
  if (name === 'language') return LANGUAGES.get(text) ?? text;
  if (name === 'rule') return message(`term.clueRule.${rule}.title`);
  if (name === 'words') return text.split(', ');
  return name === 'most' ? Number(text) : text;
}

function messageFor(reason: string, rule: ClueRule): Message {
  for (const { key, pattern } of PATTERNS) {
    const match = pattern.exec(reason);
    if (!match) continue;
    if (!match.groups) return { key };
    const params = Object.entries(match.groups).map(
      ([name, text]) => [name, paramFor(name, text, rule)] as const,
    );
    return { key, params: Object.fromEntries(params) };
  }
  return message('verbatim', { text: reason });
}

/** Takes either shape, since a read model that awaits its rebuild holds both. */
export function upcastFinding(stored: FindingV1 | StoredFinding): StoredFinding {
  if ('message' in stored) return stored;
  const { reason, ...finding } = stored;
  return { ...finding, message: messageFor(reason, finding.rule) };
}
