// The first shapes of these events held English sentences where there are messages.
import { fixtureTitle, type Message } from '@tradecraft/contracts';
import type { Upcasters } from '@tradecraft/event-store';
import {
  upcastFinding,
  type FindingV1,
  type Fixture,
  type Secrets,
  type Setup,
  type StoredFinding,
} from '@tradecraft/rules';

type EitherFixture = Omit<Fixture, 'title'> & { title: Message | string };
type EitherSetup = Pick<Setup, 'pack'> & { fixture?: EitherFixture };

const upcastFixture = (fixture: EitherFixture): Fixture => ({
  ...fixture,
  title: typeof fixture.title === 'string' ? fixtureTitle(fixture.title) : fixture.title,
});

/** Takes either shape, and a whole game too: a board's row keeps the old one until it is rebuilt. */
export function upcastSetup<Stored extends EitherSetup>(setup: Stored): Stored {
  const { fixture, pack } = setup;
  if (fixture) return { ...setup, fixture: upcastFixture(fixture) };
  return pack.ids.length > 0 ? setup : { ...setup, pack: { ...pack, name: '' } };
}

function withMessages<Holder extends { findings?: (FindingV1 | StoredFinding)[] }>(holder: Holder): Holder {
  return holder.findings ? { ...holder, findings: holder.findings.map(upcastFinding) } : holder;
}

export function upcastSecrets(secrets: Secrets): Secrets {
  const { annotations, question } = secrets;
  const upcast = Object.entries(annotations).map(
    ([turn, annotation]) => [turn, withMessages(annotation)] as const,
  );
  return {
    ...secrets,
    annotations: Object.fromEntries(upcast),
    question: question && withMessages(question),
  };
}

type Old<Fields> = { type: string; at: number } & Fields;

export const gamesUpcasters: Upcasters = {
  'game-created': [(old: Old<{ setup: EitherSetup }>) => ({ ...old, setup: upcastSetup(old.setup) })],
  'fixture-changed': [
    (old: Old<{ fixture: EitherFixture }>) => ({ ...old, fixture: upcastFixture(old.fixture) }),
  ],
  'clue-annotated': [(old: Old<{ findings?: FindingV1[] }>) => withMessages(old)],
  'question-asked': [
    (old: Old<{ question: { findings: FindingV1[] } }>) => ({ ...old, question: withMessages(old.question) }),
  ],
};
