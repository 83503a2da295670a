import type { MatchDetail } from '@tradecraft/contracts';
import { CalendarClock, Link2 } from 'lucide-react';
import { DialogButton, Field, Form } from '../../../ui';
import { TimeButton } from '../../leagues/shared/times';
import { sendOrder } from '../shared/live';
import { isAhead } from './match-state';
import { captainsIn } from './proposal';

/** When and where the match is played: for its captains and the organisers. */
export function Arrangements({ match }: { match: MatchDetail }) {
  const { tournament, number, you, voiceLink } = match;
  if (match.result) return null;
  const time = { icon: <CalendarClock />, current: match.startsAt, timeZone: match.league.timeZone };
  const setTime = (type: 'propose-time' | 'move-match') => (startsAt: number) =>
    sendOrder(tournament.id, { type, match: number, startsAt });
  return (
    <>
      {isAhead(match) && captainsIn(match) && (
        <TimeButton
          {...time}
          heading="Propose a time to the other captain"
          submit="Propose"
          onPick={setTime('propose-time')}
        >
          Propose a time
        </TimeButton>
      )}
      {isAhead(match) && you.organiser && (
        <TimeButton {...time} heading="Move the match" submit="Move it" onPick={setTime('move-match')}>
          Move the match
        </TimeButton>
      )}
      {(you.organiser || captainsIn(match)) && (
        <DialogButton
          icon={<Link2 />}
          heading="Voice room"
          content={(close) => (
            <Form
              submit="Save"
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
                label="Link"
                placeholder="https://"
                hint="Only the two teams and the staff see it. Leave it empty to remove it."
                maxLength={500}
                defaultValue={voiceLink ?? ''}
              />
            </Form>
          )}
        >
          {voiceLink ? 'Change the voice room' : 'Add a voice room'}
        </DialogButton>
      )}
    </>
  );
}
