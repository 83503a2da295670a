import { type MatchDetail, TIME_CAP_RULE } from '@tradecraft/contracts';
import { DialogButton, Notice, Row, Section } from '../../../ui';
import { hasScore, isBye } from '../match/match-state';
import { sendOrder } from '../shared/live';
import { OrderButton } from '../shared/order-button';
import { CorrectionForm } from './correction-form';
import { ResultFlow } from './result-flow';

function Hold({ match }: { match: MatchDetail }) {
  const isOpen = match.hold === 'awaits-choice';
  return (
    <Notice
      tone={isOpen ? 'danger' : 'neutral'}
      actions={
        <DialogButton
          wide
          variant={isOpen ? 'primary' : 'secondary'}
          heading="Later matches were played"
          content={(close) => (
            <CorrectionForm
              match={match}
              onConfirm={({ choice = 'replay' }) =>
                sendOrder(match.tournament.id, { type: 'choose', match: match.number, choice }).then(close)
              }
            />
          )}
        >
          {isOpen ? 'Preview and choose' : 'Think again'}
        </DialogButton>
      }
    >
      This result was changed after later matches had been played.{' '}
      {isOpen ? 'Choose whether they stand.' : 'They were kept as they are.'}
    </Notice>
  );
}

/** What an organiser can do about a match's result. */
export function ResultTools({ match }: { match: MatchDetail }) {
  const { tournament, number, status, result, home, away } = match;
  if (!home.team || !away.team || status === 'draft' || isBye(match)) return null;
  const teams = [home.team, away.team] as const;
  const title = result ? 'Correct the result' : 'Enter a result';
  return (
    <Section title="For the organiser">
      {match.hold && <Hold match={match} />}
      <Row>
        {status === 'stalled' && (
          <OrderButton
            variant="primary"
            tournament={tournament}
            order={{ type: 'replay-game', match: number }}
          >
            Deal the game again
          </OrderButton>
        )}
        <DialogButton
          wide
          heading={title}
          content={(close) => <ResultFlow match={match} teams={teams} close={close} />}
        >
          {result ? title : 'Enter a result or forfeit'}
        </DialogButton>
        {match.currentGame && hasScore(match) && (
          <OrderButton
            tournament={tournament}
            order={{ type: 'call-time', match: number }}
            warning={{ title: 'End the match now?', body: TIME_CAP_RULE, action: 'Call time', danger: true }}
          >
            Call time
          </OrderButton>
        )}
      </Row>
    </Section>
  );
}
