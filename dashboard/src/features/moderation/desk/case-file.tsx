import { type CaseFile, type GameView, type NotedCase } from '@tradecraft/contracts';
import { type ReactNode, useEffect, useRef } from 'react';
import { useRoute } from '../../../api';
import { t, rich } from '../../../i18n';
import {
  Badge,
  Button,
  Emblem,
  formatDuration,
  Link,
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
import { Hotkey } from './hotkey';
import { useArrival } from './use-arrival';
import { outcomeText, subjectOf } from './wording';

function Part({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section className={styles.part}>
      <h3 className="stamp muted">{title}</h3>
      {children}
    </section>
  );
}

const appealedResult = ({ kind, openedAt }: NotedCase, { appeals }: GameView) =>
  kind === 'appeal' ? appeals?.find(({ filedAt }) => filedAt === openedAt)?.against : undefined;

function story(item: NotedCase, game: GameView): string {
  const { kind, team, clue } = item;
  const ended = appealedResult(item, game);
  return t(`desk.story.${kind}`, {
    who: team ? nameOf(game, team) : t(kind === 'appeal' ? 'desk.story.player' : 'desk.story.moderator'),
    giver: clue ? nameOf(game, clue.team) : '',
    headline: ended ? resultHeadline(game, ended) : '',
    reason: ended ? resultReason(ended) : '',
  });
}

function TimeLeft({ file: { case: item, game } }: { file: CaseFile }) {
  const { kind, deadline, remaining, openedAt } = item;
  if (remaining !== undefined)
    return <span>{rich('desk.case.stopped', { time: formatDuration(remaining) })}</span>;
  if (deadline === undefined)
    return (
      <span className="muted">
        <LocalTime at={openedAt} />
      </span>
    );
  const time = <Timer to={deadline} />;
  if (kind === 'challenge') return <span>{rich('desk.case.leftToRule', { time })}</span>;
  const isRefused = game.question?.allowedBySilence === false;
  return <span>{rich(isRefused ? 'desk.case.leftUntilRefused' : 'desk.case.leftToAnswer', { time })}</span>;
}

function Heading({ file }: { file: CaseFile }) {
  const { kind, blocking, clue, rule, title, closed } = file.case;
  const { result } = file.game;
  const appealed = appealedResult(file.case, file.game);
  const hasChanged =
    !closed && appealed && (appealed.winner !== result?.winner || appealed.reason !== result.reason);
  return (
    <header className={styles.head}>
      <Row spread>
        <Badge tone={blocking ? 'danger' : 'neutral'}>{t(`desk.kind.${kind}`)}</Badge>
        <TimeLeft file={file} />
      </Row>
      <h2 data-tone={clue?.team}>
        {clue && <Emblem of={clue.team} />} <bdi>{subjectOf(file.case)}</bdi>
      </h2>
      <p>
        {story(file.case, file.game)}{' '}
        {/* On a phone the rule itself lies under the board, behind the verdicts. */}
        {rule && <b>{t('desk.story.rule', { rule: t(`term.clueRule.${rule}.title`) })}</b>}{' '}
        {hasChanged && result && t('desk.story.changedSince', { result: resultHeadline(file.game, result) })}{' '}
        <Link href={`/games/${file.game.id}`} className="muted">
          <bdi>{title}</bdi>
        </Link>
      </p>
    </header>
  );
}

function Outcome({ of: { closed, decisionNote, clue } }: { of: NotedCase }) {
  if (!closed) return null;
  return (
    <>
      {outcomeText(closed, clue)} {decisionNote && <q dir="auto">{decisionNote}</q>}{' '}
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
    <Part title={t('desk.case.also')}>
      {record.map((other) => (
        <p key={other.id}>
          <b>
            {t(`desk.kind.${other.kind}`)}, <bdi>{subjectOf(other)}</bdi>.
          </b>{' '}
          <Outcome of={other} />
        </p>
      ))}
    </Part>
  );
}

function Evidence({ file: { case: item, findings, game, guidance } }: { file: CaseFile }) {
  const { allow, referee } = game.rules;
  return (
    <>
      {item.note && (
        <Part title={t('desk.case.note')}>
          <q dir="auto">{item.note}</q>
        </Part>
      )}
      {item.rule && (
        <Part title={t('desk.case.rule')}>
          <p>
            <b>{t(`term.clueRule.${item.rule}.title`)}.</b> {t(`term.clueRule.${item.rule}.text`)}
          </p>
        </Part>
      )}
      {item.rule && guidance[item.rule] && (
        <Part title={t('duty.guidance')}>
          <p dir="auto">{guidance[item.rule]}</p>
        </Part>
      )}
      {item.clue && (
        <Part title={t('desk.case.referee')}>
          <Findings findings={findings} />
          {findings.length === 0 && (
            <p className="muted">
              {referee === 'off' ? t('desk.case.refereeOff') : t('desk.case.noFindings')}
            </p>
          )}
          {allow.length > 0 && (
            <p>{t('desk.case.allows', { kinds: allow.map((kind) => t(`desk.allowance.${kind}`)) })}</p>
          )}
        </Part>
      )}
    </>
  );
}

interface CaseProps {
  /** Left out when no other case waits. */
  onNext?: () => void;
  /** The moderator opened it, and not the desk by itself. */
  wasAskedFor: boolean;
}

function Case({ file, onNext, wasAskedFor }: CaseProps & { file: CaseFile }) {
  const { case: item, record, similar } = file;
  useArrival(file, wasAskedFor);
  const review = item.missed?.path && (
    <Button variant="primary" href={item.missed.path}>
      {t('desk.case.review')}
    </Button>
  );
  const next = onNext && (
    <Button variant="primary" aria-keyshortcuts="N" onClick={onNext}>
      {t('desk.case.next')} <Hotkey letter="n" />
    </Button>
  );
  return (
    <article className={styles.case} aria-label={t('desk.case.label')}>
      <Heading file={file} />
      <CaseBoard file={file} />
      <div className={styles.side}>
        <Evidence file={file} />
        {item.kind === 'appeal' && <EarlierDecisions record={record} />}
        <div role="status" hidden={!item.closed}>
          <Notice tone={item.missed ? 'brass' : 'good'} actions={review ?? next}>
            <b>{t('desk.case.closed')}</b> <Outcome of={item} />{' '}
            {item.missed && !review && t('desk.case.awaitsReview')}
          </Notice>
        </div>
        {!item.closed && <Decision file={file} />}
      </div>
      <div className={styles.past}>
        {item.kind !== 'appeal' && <EarlierDecisions record={record} />}
        {item.clue && (
          <Part title={t('desk.case.similar')}>
            {similar.length > 0 ? (
              <RulingList rulings={similar} />
            ) : (
              <p className="muted">{t('desk.case.noneSimilar')}</p>
            )}
          </Part>
        )}
      </div>
    </article>
  );
}

export function OpenCase({ id, ...props }: CaseProps & { id: string }) {
  const query = useRoute('GET /cases/:id', { params: { id } }, 'cases');
  const top = useRef<HTMLDivElement>(null);

  // On a phone the queue, which had the focus and may have been scrolled, has just gone.
  useEffect(() => {
    scrollTo(0, 0);
    top.current?.focus({ preventScroll: true });
  }, []);
  return (
    <div ref={top} tabIndex={-1} className={styles.frame}>
      <Loaded query={query}>{(file) => <Case file={file} {...props} />}</Loaded>
    </div>
  );
}
