import type { MatchStoryStep } from '@tradecraft/contracts';
import { Fragment } from 'react';
import { render, rich, t } from '../../../i18n';
import { LocalTime, Section } from '../../../ui';
import { HiddenNote, HideNote } from '../../leagues/shared/hide-note';
import { Prose } from '../../leagues/shared/parts';
import { When } from '../../leagues/shared/times';
import styles from './match.module.css';

function Step({
  step: { message, readyBy, times, note },
  moderates,
}: {
  step: MatchStoryStep;
  moderates: boolean;
}) {
  return (
    <>
      <p>
        {render(message)}{' '}
        {times?.map((at, index) => (
          <Fragment key={at}>
            {index > 0 && ' · '}
            <When at={at} />
          </Fragment>
        ))}
        {readyBy !== undefined && rich('matches.story.deadline', { time: <When at={readyBy} /> })}
      </p>
      {note && (note.reason || note.noteHidden) && (
        <blockquote>
          <small className="muted">
            {note.by ? t('matches.story.reasonBy', { name: note.by.name }) : t('matches.story.reason')}
          </small>
          {note.noteHidden ? (
            <p>
              <HiddenNote />
            </p>
          ) : (
            <Prose text={note.reason} />
          )}
          {moderates && <HideNote id={note.id} hidden={note.noteHidden} />}
        </blockquote>
      )}
    </>
  );
}

/** A match that was simply played has nothing to add to its score. */
export function MatchStory({ story, moderates }: { story: MatchStoryStep[]; moderates: boolean }) {
  if (story.every(({ kind }) => kind === 'result')) return null;
  return (
    <Section title={t('matches.story.title')}>
      <ol className={`plain-list ${styles.story}`}>
        {[...new Set(story.map(({ at }) => at))].map((at) => (
          <li key={at}>
            <small className="muted">
              <LocalTime at={at} />
            </small>
            {story.map(
              (step, index) => step.at === at && <Step key={index} step={step} moderates={moderates} />,
            )}
          </li>
        ))}
      </ol>
    </Section>
  );
}
