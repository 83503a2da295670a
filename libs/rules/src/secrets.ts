import type { ClueCount, Deal, Key, Team } from '@tradecraft/contracts';
import { isPublic, type GameEvent } from './events';
import type { StoredFinding } from './findings';
import { mentions, renamed } from './merger';
import type { Game } from './game';
import { isTurnedDown, keptInStep, type Answer, type OpenQuestion } from './questions';

export interface Annotation {
  targets?: number[];
  findings?: StoredFinding[];
  allowed?: true;
}

export interface Offer extends Annotation {
  giver: string | null;
  word: string;
  count: ClueCount;
}

/** All that some people at the table may not know. */
export interface Secrets {
  version: number;
  key: Key;
  salt: string;
  preset?: Deal;
  /** What a newcomer shows at the door. It is in no view. */
  invitation?: string;
  /** Staff who chose to look at the key. */
  keyOpenedBy: string[];
  /** By the turn of the clue. */
  annotations: Record<number, Annotation>;
  question?: OpenQuestion;
  /** A held clue that has been allowed. It is given as soon as the game awaits a clue. */
  cleared?: Offer;
  /** To this turn's questions, and every earlier no. */
  answers: Answer[];
  /** Whoever has answered a question, and so cannot hear an appeal. */
  answeredBy?: string[];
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

/** Takes the game as it stands after the event. Gives back the same object when the event changes nothing. */
export function evolveSecrets(secrets: Secrets, event: GameEvent, game: Game): Secrets {
  const changed = withChanges(secrets, event, changesFrom(secrets, event, game));
  const question = changed.question && keptInStep(changed.question, game, event.at);
  return question === changed.question ? changed : { ...changed, question };
}

function withChanges(secrets: Secrets, event: GameEvent, changes: Partial<Secrets> | undefined): Secrets {
  if (!changes) return secrets;
  if (isPublic(event)) return { ...secrets, ...changes };

  const { questionActs } = secrets;
  const isAboutQuestion = 'question' in changes && event.type !== 'staff-merged';
  const team = isAboutQuestion ? (changes.question ?? secrets.question)?.team : undefined;
  const counted = team && { questionActs: { ...questionActs, [team]: (questionActs[team] ?? 0) + 1 } };
  return { ...secrets, ...changes, ...counted, version: secrets.version + 1 };
}

type Event<Type> = Extract<GameEvent, { type: Type }>;

function withAnswer(secrets: Secrets, { word, allowed, by }: Event<'question-answered'>): Partial<Secrets> {
  const { question, answers, answeredBy = [] } = secrets;
  if (!question) return {};
  const { team, asker: giver, count, targets, findings } = question;
  const silent = by === null || undefined;
  const cards = findings.flatMap(({ card }) => card ?? []);
  return {
    question: undefined,
    answers: [...answers, { team, word, allowed, silent, cards }],
    answeredBy: by ? [...answeredBy, by] : answeredBy,
    // Without a person's approval it can still be challenged.
    cleared:
      allowed && count !== undefined
        ? { giver, word, count, targets, findings, allowed: silent ? undefined : true }
        : undefined,
  };
}

function withMoreTime(question: OpenQuestion, { milliseconds, at }: { milliseconds: number; at: number }) {
  const { deadline, remaining } = question;
  return remaining === undefined
    ? { ...question, deadline: deadline + milliseconds, countedFrom: at }
    : { ...question, remaining: remaining + milliseconds };
}

/** Time that goes to a case, an absence or a cover is not the question's, which waits through those. */
const timeGoesToClue = ({ turn, case: open, pause }: Game) =>
  turn?.phase === 'clue' && !open && !pause?.deadline;

function changesFrom(secrets: Secrets, event: GameEvent, game: Game): Partial<Secrets> | undefined {
  const { question, cleared, answers, claimedBy } = secrets;
  switch (event.type) {
    case 'deal-preset':
      return { preset: event.deal };
    case 'invitation-made':
      return { invitation: event.invitation };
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
      return { question: { ...event.question, countedFrom: event.at } };
    case 'question-answered':
      return withAnswer(secrets, event);
    case 'question-extended':
      return { question: question && withMoreTime(question, event) };
    case 'question-withdrawn':
      return { question: undefined };
    case 'case-claimed':
      return { claimedBy: event.by ?? undefined };
    case 'case-released':
      return { claimedBy: undefined };

    case 'time-added':
      return question && timeGoesToClue(game) ? { question: withMoreTime(question, event) } : undefined;
    case 'turn-started':
    case 'clue-given':
      return question || cleared || !answers.every(isTurnedDown)
        ? { question: undefined, cleared: undefined, answers: answers.filter(isTurnedDown) }
        : undefined;
    case 'clue-ruled':
    case 'appeal-decided':
      return claimedBy ? { claimedBy: undefined } : undefined;
    case 'game-ended':
      return (claimedBy ?? question ?? cleared)
        ? { claimedBy: undefined, question: undefined, cleared: undefined }
        : undefined;
    default:
      return undefined;
  }
}
