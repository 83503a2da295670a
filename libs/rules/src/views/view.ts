import {
  MODE_INFO,
  type Card,
  type CardView,
  type ClueView,
  type GameView,
  type Key,
  type Team,
} from '@tradecraft/contracts';
import { findingView } from '../findings';
import { keyOf, type Clue, type Game } from '../game';
import { hostOf, removedFrom } from '../hosting';
import { NO_SECRETS, type Secrets } from '../secrets';
import type { GameState } from '../state';
import type { Audience } from './audience';
import { caseView, questionViews } from './disputes';
import { fixtureView, packView, seatViews, teamViews, turnView, type NameOf } from './public-parts';

/** What an audience is handed. A view is built up from this, and nothing is ever deleted from one. */
interface Knowledge {
  label: GameView['audience'];
  secrets: Secrets;
  key: Key;
  /** Whose clues' findings and questions they may read. */
  hears(team: Team): boolean;
  seesTargets(team: Team): boolean;
}

const all = () => true;
const none = () => false;
const PUBLIC: Knowledge = { label: 'public', secrets: NO_SECRETS, key: {}, hears: none, seesTargets: none };

export function knowledgeOf({ game, secrets }: GameState, audience: Audience): Knowledge {
  switch (audience) {
    case 'public':
      return PUBLIC;
    case 'everyone':
      return { label: audience, secrets, key: game.published?.key ?? {}, hears: all, seesTargets: all };
    case 'moderator':
      return { label: audience, secrets, key: {}, hears: all, seesTargets: none };
    case 'moderator-with-key':
      return { label: audience, secrets, key: secrets.key, hears: all, seesTargets: none };
    default: {
      const isOwn = (team: Team) => team === audience;
      // Rival spymasters check each other's clues. In Duet the other side is who guesses.
      const hears = MODE_INFO[game.mode].competitive ? all : isOwn;
      return {
        label: 'key-holder',
        secrets,
        key: { key: keyOf(secrets.key, audience) },
        hears,
        seesTargets: isOwn,
      };
    }
  }
}

/** An audience with the very same view, so that it is made once: only marked targets tell rival spymasters apart. */
export function sharedAudience({ game, secrets }: GameState, audience: Audience): Audience {
  if (audience !== 'blue' || !MODE_INFO[game.mode].competitive) return audience;
  return Object.values(secrets.annotations).some(({ targets }) => targets) ? audience : 'red';
}

/** Counts only the private acts that the audience may know of. A Duet side is not told that its partner marked targets. */
export function privateVersionOf({ secrets }: GameState, audience: Audience): number | undefined {
  if (audience === 'public') return undefined;
  return audience === 'a' || audience === 'b' ? (secrets.questionActs[audience] ?? 0) : secrets.version;
}

export function cardView(game: Game, index: number, { key, keys }: Key): CardView {
  const { word, picture, description } = game.cards[index] as Card;
  const revealed = game.revealed[index];
  const view: CardView = { word, revealed: Boolean(revealed) };
  if (picture) view.picture = picture;
  if (description) view.description = description;
  const identity = revealed ?? key?.[index];
  if (identity) view.identity = identity;

  const marks = game.duet?.marks[index];
  if (marks?.length) view.marks = marks;
  const [a, b] = [keys?.a[index], keys?.b[index]];
  if (a && b) view.keys = { a, b };
  return view;
}

export function clueView(clue: Clue, present: Game, knows: Knowledge): ClueView {
  // Findings can quote the clue.
  if (present.hiddenClues.includes(clue.turn)) return { ...clue, word: '', hidden: true };
  const annotation = knows.secrets.annotations[clue.turn];
  if (!annotation) return clue;
  const { targets, findings, allowed } = annotation;
  return {
    ...clue,
    ...(knows.hears(clue.team) && { findings: findings?.map(findingView), allowed }),
    ...(knows.seesTargets(clue.team) && { targets }),
  };
}

function privateParts(game: Game, knows: Knowledge, nameOf: NameOf): Partial<GameView> {
  const { claimedBy } = knows.secrets;
  const parts = game.turn && knows.hears(game.turn.team) ? questionViews(game, knows.secrets) : {};
  if (claimedBy && knows.label !== 'key-holder') parts.claimedBy = { id: claimedBy, name: nameOf(claimedBy) };
  return parts;
}

/** `shown` is an earlier moment of the game, to be seen with the rights that the audience has in `present`. */
export function viewOf(
  present: GameState,
  audience: Audience,
  nameOf: NameOf,
  shown = present.game,
): GameView {
  const knows = knowledgeOf(present, audience);
  const { id, version, mode, status, creator, createdAt, endedAt, pack, rules, preset, imported, fixture } =
    shown;
  const isPresent = shown === present.game;
  return {
    id,
    version,
    privateVersion: privateVersionOf(present, audience),
    audience: knows.label,
    mode,
    status,
    creator,
    host: hostOf(shown) ?? undefined,
    door: shown.door,
    removed: removedFrom(shown)?.map((person) => ({ id: person, name: nameOf(person) })),
    createdAt,
    endedAt,
    pack: packView(pack),
    rules,
    preset,
    imported,
    title: shown.title,
    fixture: fixture && fixtureView(fixture, nameOf),
    teams: teamViews(shown),
    seats: seatViews(shown, nameOf),
    formerSeats: shown.formerSeats.length > 0 ? shown.formerSeats : undefined,
    cards: shown.cards.map((_card, index) => cardView(shown, index, knows.key)),
    clues: shown.clues.map((clue) => clueView(clue, present.game, knows)),
    turn: turnView(shown),
    timeouts: shown.timeouts,
    case: caseView(shown),
    pause: shown.pause,
    result: shown.result,
    originalResult: shown.originalResult,
    appeals: shown.appeals.length > 0 ? shown.appeals : undefined,
    rematch: shown.rematch,
    commitment: shown.commitment,
    salt: shown.published?.salt,
    ...(isPresent && privateParts(shown, knows, nameOf)),
  };
}
