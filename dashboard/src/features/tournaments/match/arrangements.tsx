import type { MatchDetail } from '@tradecraft/contracts';
import { CalendarClock, Link2 } from 'lucide-react';
import { t } from '../../../i18n';
import { DialogButton, Field, Form } from '../../../ui';
import { TimeButton } from '../../leagues/shared/times';
import { captainsIn } from '../arranging/arrangement';
import { ExtendButton } from '../arranging/extend-button';
import { sendOrder } from '../shared/live';
import { isAhead } from './match-state';

/** When and where the match is played: for its captains and the organisers. */
export function Arrangements({ match }: { match: MatchDetail }) {
  const { tournament, number, you, voiceLink } = match;
  if (match.result) return null;
  const time = { icon: <CalendarClock />, current: match.startsAt, timeZone: match.league.timeZone };
  const move = (startsAt: number) =>
    sendOrder(tournament.id, { type: 'move-match', match: number, startsAt });
  return (
    <>
      {isAhead(match) && you.organiser && (
        <ExtendButton tournament={tournament} league={match.league} matches={[match]} />
      )}
      {isAhead(match) && you.organiser && (
        <TimeButton
          {...time}
          heading={t('matches.arrange.moveMatch')}
          submit={t('matches.arrange.moveMatch')}
          onPick={move}
        >
          {t('matches.arrange.moveMatch')}
        </TimeButton>
      )}
      {(you.organiser || captainsIn(match)) && (
        <DialogButton
          icon={<Link2 />}
          heading={t('matches.arrange.voiceRoom')}
          content={(close) => (
            <Form
              submit={t('matches.arrange.save')}
              onSubmit={(value) =>
                sendOrder(tournament.id, {
                  type: 'set-voice-link',
                  match: number,
                  url: value('url') || null,
                }).then(close)
              }
            >
              <Field
                name="url"
                type="url"
                label={t('matches.arrange.link')}
                placeholder={t('matches.arrange.linkPlaceholder')}
                hint={t('matches.arrange.linkHint')}
                maxLength={500}
                defaultValue={voiceLink ?? ''}
              />
            </Form>
          )}
        >
          {voiceLink ? t('matches.arrange.changeVoiceRoom') : t('matches.arrange.addVoiceRoom')}
        </DialogButton>
      )}
    </>
  );
}
