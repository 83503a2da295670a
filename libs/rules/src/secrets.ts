import type { Deal, Key, Team } from '@tradecraft/contracts';
import { isPublic, type GameEvent, type PendingQuestion } from './events';
import type { StoredFinding } from './findings';
import { mentions, renamed } from './merger';

export interface Annotation {
  targets?: number[];
  findings?: StoredFinding[];
  allowed?: true;
}

/** All that some people at the table may not know. */
export interface Secrets {
  version: number;
  key: Key;
  salt: string;
  preset?: Deal;
  /** Staff who chose to look at the key. */
  keyOpenedBy: string[];
  /** By the turn of the clue. */
  annotations: Record<number, Annotation>;
  question?: PendingQuestion;
  answers: { word: string; allowed: boolean }[];
  /** How often each team's question has been asked, answered or withdrawn. */
  questionActs: Partial<Record<Team, number>>;
  claimedBy?: string;
}

export const NO_SECRETS: Secrets = {
  version: 0,
  key: {},
  salt: '',
  keyOpenedBy: [],
  annotations: {},
  answers: [],
  questionActs: {},
};

/** Gives back the same object when the event changes nothing. */
export function evolveSecrets(secrets: Secrets, event: GameEvent): Secrets {
  const changes = changesFrom(secrets, event);
  if (!changes) return secrets;
  if (isPublic(event)) return { ...secrets, ...changes };

  const { questionActs } = secrets;
  const isAboutQuestion = 'question' in changes && event.type !== 'staff-merged';
  const team = isAboutQuestion ? (changes.question ?? secrets.question)?.team : undefined;
  const counted = team && { questionActs: { ...questionActs, [team]: (questionActs[team] ?? 0) + 1 } };
  return { ...secrets, ...changes, ...counted, version: secrets.version + 1 };
}

function changesFrom(secrets: Secrets, event: GameEvent): Partial<Secrets> | undefined {
  const { question, answers, claimedBy } = secrets;
  switch (event.type) {
    case 'deal-preset':
      return { preset: event.deal };
    case 'key-dealt':
      return { key: event.key, salt: event.salt, preset: undefined };
    case 'key-opened':
      return { keyOpenedBy: event.by ? [...secrets.keyOpenedBy, event.by] : secrets.keyOpenedBy };
    case 'people-merged':
    case 'staff-merged':
      return mentions(secrets, event.from) ? renamed(secrets, event) : undefined;
    case 'clue-annotated': {
      const { clue, targets, findings, allowed } = event;
      return { annotations: { ...secrets.annotations, [clue]: { targets, findings, allowed } } };
    }
    case 'question-asked':
      return { question: event.question };
    case 'question-answered':
      return { question: undefined, answers: [...answers, { word: event.word, allowed: event.allowed }] };
    case 'question-withdrawn':
      return { question: undefined };
    case 'case-claimed':
      return { claimedBy: event.by ?? undefined };
    case 'case-released':
      return { claimedBy: undefined };

    case 'time-added':
      return question && { question: { ...question, deadline: question.deadline + event.milliseconds } };
    case 'turn-started':
    case 'clue-given':
      return question || answers.length > 0 ? { question: undefined, answers: [] } : undefined;
    case 'clue-ruled':
    case 'appeal-decided':
    case 'game-ended':
      return claimedBy ? { claimedBy: undefined } : undefined;
    default:
      return undefined;
  }
}
