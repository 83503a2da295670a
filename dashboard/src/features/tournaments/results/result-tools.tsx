import { type MatchDetail } from '@tradecraft/contracts';
import { t } from '../../../i18n';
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
          heading={t('matches.result.laterMatchesWerePlayed')}
          content={(close) => (
            <CorrectionForm
              match={match}
              onConfirm={({ choice = 'replay' }) =>
                sendOrder(match.tournament.id, { type: 'choose', match: match.number, choice }).then(close)
              }
            />
          )}
        >
          {isOpen ? t('matches.result.previewChoose') : t('matches.result.changeChoice')}
        </DialogButton>
      }
    >
      {isOpen ? t('matches.result.awaitsChoice') : t('matches.result.laterKept')}
    </Notice>
  );
}

/** What an organiser can do about a match's result. */
export function ResultTools({ match }: { match: MatchDetail }) {
  const { tournament, number, status, result, home, away } = match;
  if (!home.team || !away.team || status === 'draft' || isBye(match)) return null;
  const teams = [home.team, away.team] as const;
  const title = result ? t('matches.result.correctResult') : t('matches.result.enterResult');
  return (
    <Section title={t('matches.result.forOrganiser')}>
      {match.hold && <Hold match={match} />}
      <Row>
        {status === 'stalled' && (
          <OrderButton
            variant="primary"
            tournament={tournament}
            order={{ type: 'replay-game', match: number }}
          >
            {t('matches.result.dealGameAgain')}
          </OrderButton>
        )}
        <DialogButton
          wide
          heading={title}
          content={(close) => <ResultFlow match={match} teams={teams} close={close} />}
        >
          {result ? title : t('matches.result.enterResultForfeit')}
        </DialogButton>
        {match.currentGame && hasScore(match) && (
          <OrderButton
            tournament={tournament}
            order={{ type: 'call-time', match: number }}
            warning={{
              title: t('matches.result.endMatchNowQuestion'),
              body: t('term.timeCapRule'),
              action: t('matches.result.callTime'),
              danger: true,
            }}
          >
            {t('matches.result.callTime')}
          </OrderButton>
        )}
      </Row>
    </Section>
  );
}
