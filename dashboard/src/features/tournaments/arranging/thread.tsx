import { type Arrangement, LIMITS, type MatchDetail } from '@tradecraft/contracts';
import { useState } from 'react';
import { once, remember, request } from '../../../api';
import { t } from '../../../i18n';
import { Field, Form, LocalTime, Section } from '../../../ui';
import { HiddenNote, HideNote } from '../../leagues/shared/hide-note';
import { Prose } from '../../leagues/shared/parts';
import { paramsOf, sidesOf } from './arrangement';
import styles from './arranging.module.css';

export function Thread({ match, arrangement: { thread } }: { match: MatchDetail; arrangement: Arrangement }) {
  const [text, setText] = useState('');
  const params = paramsOf(match);
  const toneOf = (team: string | null) => (!team ? 'brass' : team === match.home.team?.id ? 'red' : 'blue');

  async function send() {
    const changed = await once([params, text], (id) =>
      request('POST /tournaments/:id/matches/:match/messages', { params, body: { id, text } }),
    );
    remember('GET /tournaments/:id/matches/:match/arrangement', { params }, changed);
    setText('');
  }

  return (
    <Section title={t('arranging.thread.title')} lead={t('arranging.thread.lead')}>
      {thread.length === 0 && <p className="muted">{t('arranging.thread.empty')}</p>}
      <ol className={`plain-list ${styles.thread}`} aria-live="polite">
        {thread.map(({ id, at, author, team, text: words, noteHidden }) => (
          <li key={id} data-tone={toneOf(team)}>
            <small className="muted">
              <b>
                <bdi>{author.name}</bdi>
              </b>{' '}
              ·{' '}
              <bdi>
                {sidesOf(match).find((side) => side.id === team)?.name ?? t('arranging.thread.staff')}
              </bdi>{' '}
              · <LocalTime at={at} format="relative" />
            </small>
            {noteHidden ? <HiddenNote /> : <Prose text={words} />}
            {match.you.moderator && team && <HideNote id={id} hidden={noteHidden} />}
          </li>
        ))}
      </ol>
      <Form submit={t('arranging.thread.send')} variant="secondary" onSubmit={send}>
        <Field
          label={t('arranging.thread.message')}
          dir="auto"
          required
          autoComplete="off"
          maxLength={LIMITS.noteLength}
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
      </Form>
    </Section>
  );
}
