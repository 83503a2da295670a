import { CLUE_RULE_TEXTS, type CaseFile, type GameView, type NotedCase } from '@tradecraft/contracts';
import { type ReactNode, useEffect, useRef } from 'react';
import { useApi, useTopic } from '../../../api';
import {
  Badge,
  Button,
  Emblem,
  Link,
  listOf,
  Loaded,
  LocalTime,
  nameOf,
  Notice,
  Row,
  Timer,
} from '../../../ui';
import { resultHeadline, resultReason } from '../../games/wording';
import { Findings } from '../../referee/findings';
import { RulingList } from '../precedents/ruling-list';
import { CaseBoard } from './case-board';
import styles from './case.module.css';
import { Decision } from './decision';
import { KIND_NAMES, outcomeText, subjectOf } from './wording';

function Part({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section className={styles.part}>
      <h3 className="stamp muted">{title}</h3>
      {children}
    </section>
  );
}

function story({ kind, team, clue }: NotedCase, game: GameView): string {
  const who = team ? nameOf(game, team) : kind === 'appeal' ? 'A player' : 'A moderator';
  const ended = game.originalResult ?? game.result;
  const result = ended ? `At the table: ${resultHeadline(game, ended)}. ${resultReason(ended)}.` : '';
  return {
    challenge: `${who} challenged this clue${clue ? ` from ${nameOf(game, clue.team)}` : ''}.`,
    'held-clue': `The referee held this clue from ${who}. No operative has seen it.`,
    question: `${who} asked whether this clue is allowed. No operative has seen it.`,
    abandoned: 'Time ran out too often, and the game was abandoned.',
    appeal: `${who} appealed. ${result}`,
  }[kind];
}

function Heading({ file }: { file: CaseFile }) {
  const { kind, blocking, deadline, openedAt, clue, title } = file.case;
  return (
    <header className={styles.head}>
      <Row spread>
        <Badge tone={blocking ? 'danger' : 'neutral'}>{KIND_NAMES[kind]}</Badge>
        {deadline === undefined ? (
          <span className="muted">
            <LocalTime at={openedAt} />
          </span>
        ) : (
          <span>
            {kind === 'challenge' ? 'The clue stands in' : 'It is allowed in'}{' '}
            <b>
              <Timer to={deadline} />
            </b>
          </span>
        )}
      </Row>
      <h2 data-tone={clue?.team}>
        {clue && <Emblem of={clue.team} />} <bdi>{subjectOf(file.case)}</bdi>
      </h2>
      <p>
        {story(file.case, file.game)}{' '}
        <Link href={`/games/${file.game.id}`} className="muted">
          <bdi>{title}</bdi>
        </Link>
      </p>
    </header>
  );
}

function Outcome({ of: { closed, decisionNote } }: { of: NotedCase }) {
  if (!closed) return null;
  return (
    <>
      {outcomeText(closed.outcome)} {decisionNote && <q dir="auto">{decisionNote}</q>}{' '}
      <span className="muted">
        {closed.by && (
          <>
            <bdi>{closed.by.name}</bdi>,{' '}
          </>
        )}
        <LocalTime at={closed.at} format="relative" />
      </span>
    </>
  );
}

function EarlierDecisions({ record }: { record: NotedCase[] }) {
  if (record.length === 0) return null;
  return (
    <Part title="Also in this game">
      {record.map((other) => (
        <p key={other.id}>
          <b>
            {KIND_NAMES[other.kind]}, <bdi>{subjectOf(other)}</bdi>.
          </b>{' '}
          <Outcome of={other} />
        </p>
      ))}
    </Part>
  );
}

function Evidence({ file: { case: item, findings, game } }: { file: CaseFile }) {
  const { allow, referee } = game.rules;
  return (
    <>
      {item.note && (
        <Part title="Their note">
          <q dir="auto">{item.note}</q>
        </Part>
      )}
      {item.rule && (
        <Part title="The rule">
          <p>
            <b>{CLUE_RULE_TEXTS[item.rule].title}.</b> {CLUE_RULE_TEXTS[item.rule].text}
          </p>
        </Part>
      )}
      {item.clue && (
        <Part title="The referee">
          <Findings findings={findings} />
          {findings.length === 0 && (
            <p className="muted">{referee === 'off' ? 'It is off in this game.' : 'It found nothing.'}</p>
          )}
          {allow.length > 0 && <p>This game allows {listOf(allow)}.</p>}
        </Part>
      )}
    </>
  );
}

interface CaseProps {
  /** Left out when no other case waits. */
  onNext?: () => void;
}

function Case({ file, onNext }: CaseProps & { file: CaseFile }) {
  const { case: item, record, similar } = file;
  const next = onNext && (
    <Button variant="primary" aria-keyshortcuts="N" onClick={onNext}>
      Next case <kbd aria-hidden>N</kbd>
    </Button>
  );
  return (
    <article className={styles.case} aria-label="Case">
      <Heading file={file} />
      <CaseBoard file={file} />
      <div className={styles.side}>
        <Evidence file={file} />
        {item.kind === 'appeal' && <EarlierDecisions record={record} />}
        <div role="status" hidden={!item.closed}>
          <Notice tone="good" actions={next}>
            <b>Closed.</b> <Outcome of={item} />
          </Notice>
        </div>
        {!item.closed && <Decision file={file} />}
      </div>
      <div className={styles.past}>
        {item.kind !== 'appeal' && <EarlierDecisions record={record} />}
        {item.clue && (
          <Part title="Similar rulings">
            {similar.length > 0 ? (
              <RulingList rulings={similar} />
            ) : (
              <p className="muted">None in the book yet.</p>
            )}
          </Part>
        )}
      </div>
    </article>
  );
}

export function OpenCase({ id, onNext }: CaseProps & { id: string }) {
  const path = `/cases/${encodeURIComponent(id)}`;
  const top = useRef<HTMLDivElement>(null);
  useTopic('cases', [path]);
  // On a phone the queue, which had the focus and may have been scrolled, has just gone.
  useEffect(() => {
    scrollTo(0, 0);
    top.current?.focus({ preventScroll: true });
  }, []);
  return (
    <div ref={top} tabIndex={-1} className={styles.frame}>
      <Loaded query={useApi<CaseFile>(path)}>{(file) => <Case file={file} onNext={onNext} />}</Loaded>
    </div>
  );
}
