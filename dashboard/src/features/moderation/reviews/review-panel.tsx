import {
  CLUE_RULES,
  type ClueView,
  COLOURS,
  type GameView,
  MODE_INFO,
  type ReviewSheet,
} from '@tradecraft/contracts';
import { useEffect, useRef, useState } from 'react';
import { reload, useRoute } from '../../../api';
import { t } from '../../../i18n';
import { cardName, Loaded, nameOf, Select, useSearchParam } from '../../../ui';
import { clueWord, identityText } from '../../games/wording';
import { Findings } from '../../referee/findings';
import { TournamentPreview } from '../desk/appeal-form';
import styles from '../desk/case.module.css';
import { type Verdict, VerdictForm } from '../desk/verdict-form';
import { AgainstBook } from '../precedents/against-book';
import { ruleOptions } from '../precedents/rule-options';
import { NoteField } from '../repairs/note-field';

type Outcome = 'uphold' | 'amend' | 'void';

interface ReviewProps {
  game: GameView;
  clue: ClueView;
  onRuled: () => void;
}

function Grounds({ game, sheet: { challenge, findings, guidance } }: { game: GameView; sheet: ReviewSheet }) {
  const rule = challenge?.rule;
  return (
    <>
      {challenge && rule && (
        <p>
          <b>
            {t('duty.review.challenge', {
              team: challenge.team ? nameOf(game, challenge.team) : t('desk.story.moderator'),
              rule: t(`term.clueRule.${rule}.title`),
            })}
          </b>{' '}
          {t(`term.clueRule.${rule}.text`)}
        </p>
      )}
      {challenge?.note && (
        <p>
          <span className="stamp muted">{t('desk.case.note')}</span> <q dir="auto">{challenge.note}</q>
        </p>
      )}
      {rule && guidance[rule] && <p>{t('tableStaff.guidance', { text: guidance[rule] })}</p>}
      <Findings findings={findings} />
    </>
  );
}

function ReviewForm({ game, clue, sheet, onRuled }: ReviewProps & { sheet: ReviewSheet }) {
  const [choice, setChoice] = useState<{ verdict: string; outcome: Outcome }>();
  const { fixture, result } = game;

  function verdictOf(verdict: 'valid' | 'invalid'): Verdict {
    const outcome = choice?.verdict === verdict ? choice.outcome : 'uphold';
    const wronged = COLOURS.find((team) => (team === clue.team) === (verdict === 'valid'));
    const winner = MODE_INFO[game.mode].competitive && wronged !== result?.winner ? wronged : undefined;
    const options: { value: Outcome; label: string }[] = [
      { value: 'uphold', label: t('duty.review.uphold') },
      ...(winner
        ? [{ value: 'amend', label: t('duty.review.amend', { team: nameOf(game, winner) }) } as const]
        : []),
      ...(result?.reason === 'void' ? [] : [{ value: 'void', label: t('duty.review.void') } as const]),
    ];
    const bearsOnResult = verdict === 'invalid' || clue.ruling?.verdict === 'invalid';
    const plain = t(verdict === 'valid' ? 'desk.ruling.confirmValid' : 'desk.ruling.confirmInvalid.usual');
    return {
      label: t(`desk.ruling.${verdict}`),
      confirm: outcome === 'uphold' ? plain : t(`duty.review.confirm.${outcome}`),
      key: verdict === 'valid' ? 'v' : 'i',
      effect: t('duty.review.effect'),
      warning: <AgainstBook book={sheet.book} verdict={verdict} />,
      fields: (
        <>
          {verdict === 'invalid' && (
            <Select
              label={t('desk.ruling.rule')}
              name="rule"
              options={ruleOptions()}
              defaultValue={clue.challenge ?? sheet.findings[0]?.rule}
            />
          )}
          {bearsOnResult && sheet.resultIsFixed && <p className="muted">{sheet.resultIsFixed}</p>}
          {bearsOnResult && !sheet.resultIsFixed && (
            <Select
              label={t('duty.review.result')}
              options={options}
              value={outcome}
              onChange={(next) => setChoice({ verdict, outcome: next })}
            />
          )}
          {outcome !== 'uphold' && fixture && (
            <TournamentPreview
              game={game.id}
              fixture={fixture}
              winner={outcome === 'amend' ? (winner ?? null) : null}
            />
          )}
        </>
      ),
      order: (value) => ({
        type: 'review-clue',
        clue: clue.turn,
        verdict,
        rule: CLUE_RULES.find((rule) => rule === value('rule')),
        note: value('note') || undefined,
        outcome,
      }),
    };
  }

  return (
    <VerdictForm
      game={game}
      verdicts={[verdictOf('valid'), verdictOf('invalid')]}
      done={t('duty.review.sent')}
      onSent={() => {
        onRuled();
        return reload('GET /games/:id', { params: { id: game.id } });
      }}
    >
      <NoteField hint={t('duty.review.noteHint')} />
    </VerdictForm>
  );
}

export function ReviewPanel({ game, clue, onRuled }: ReviewProps) {
  const query = useRoute('GET /games/:id/clues/:clue/review', { params: { id: game.id, clue: clue.turn } });
  const [linked] = useSearchParam('clue');
  const [steppedTo] = useSearchParam('move');
  const panel = useRef<HTMLElement>(null);
  const isWanted = !!query.data && !steppedTo && linked === String(clue.turn);
  // A case's link leads here, and on a phone this lies a screen below the top.
  useEffect(() => {
    if (isWanted) panel.current?.scrollIntoView({ block: 'nearest' });
  }, [isWanted]);
  const guesses = clue.guesses.map(({ card, identity }) =>
    t('desk.board.guess', { card: cardName(game.cards[card]), identity: identityText(game, identity) }),
  );
  return (
    <section
      ref={panel}
      className={`${styles.decision} ${styles.review}`}
      aria-label={t('duty.review.label')}
    >
      <h2>{t('duty.review.title', { clue: clueWord(clue).toUpperCase() })}</h2>
      <Loaded query={query}>
        {(sheet) => (
          <>
            <Grounds game={game} sheet={sheet} />
            {guesses.length > 0 && <p className="muted">{t('desk.board.guesses', { cards: guesses })}</p>}
            <ReviewForm game={game} clue={clue} sheet={sheet} onRuled={onRuled} />
          </>
        )}
      </Loaded>
    </section>
  );
}
