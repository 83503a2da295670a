import type { ClaimMail, ClaimMailState } from '@tradecraft/contracts';
import { useRoutePages } from '../../../api';
import { t } from '../../../i18n';
import {
  ActionButton,
  Badge,
  DialogButton,
  EmptyState,
  Field,
  Form,
  Link,
  LocalTime,
  Paged,
  Row,
  type Tone,
} from '../../../ui';
import { requestAndReload } from '../shared/live';
import styles from './claim-mail.module.css';

const TONES: Record<ClaimMailState, Tone> = {
  failed: 'danger',
  'no-address': 'neutral',
  'not-sent': 'neutral',
  waiting: 'brass',
  sent: 'blue',
  joined: 'good',
};

interface ListProps {
  league: string;
  state?: ClaimMailState;
  sendTo: (person: string) => Promise<void>;
}

type PlayerProps = ListProps & { mail: ClaimMail };

function AddressButton({ league, sendTo, mail: { person, team, email } }: PlayerProps) {
  const label = t('claimMail.addressOf', { name: person.name });
  const action = t(email ? 'claimMail.changeAddress' : 'claimMail.addAddress');
  const form = (close: () => void) => (
    <Form
      submit={t('claimMail.saveAndSend')}
      onSubmit={async (value) => {
        await requestAndReload('PATCH /leagues/:league/teams/:team/members/:person', {
          params: { league, team: team.id, person: person.id },
          body: { email: value('email') },
        });
        await sendTo(person.id);
        close();
      }}
    >
      <Field label={label} name="email" type="email" required autoComplete="off" defaultValue={email ?? ''} />
    </Form>
  );
  return (
    <DialogButton size="small" variant="quiet" heading={action} content={form}>
      {action}
    </DialogButton>
  );
}

function Player(props: PlayerProps) {
  const { league, sendTo, mail } = props;
  const { person, team, email, state, at, problem } = mail;
  const isFirst = state === 'not-sent';
  return (
    <li className={styles.player}>
      <div className={styles.who}>
        <b>
          <bdi>{person.name}</bdi>
        </b>{' '}
        <Link href={`/leagues/${league}/teams/${team.id}`}>
          <bdi>{team.name}</bdi>
        </Link>
        {email && <small className="muted">{email}</small>}
        {problem && (
          <small>{t(state === 'waiting' ? 'claimMail.retrying' : 'claimMail.problem', { problem })}</small>
        )}
      </div>
      <Row>
        <Badge tone={TONES[state]}>{t(`claimMail.state.${state}`)}</Badge>
        {at && state !== 'waiting' && (
          <small className="muted">
            <LocalTime at={at} format="relative" />
          </small>
        )}
        {(isFirst || state === 'sent' || state === 'failed') && (
          <ActionButton
            size="small"
            aria-label={t(isFirst ? 'claimMail.sendTo' : 'claimMail.sendAgainTo', { name: person.name })}
            action={() => sendTo(person.id)}
          >
            {t(isFirst ? 'claimMail.sendOne' : 'claimMail.sendOneAgain')}
          </ActionButton>
        )}
        {state !== 'joined' && <AddressButton {...props} />}
      </Row>
    </li>
  );
}

export function ClaimMailList(props: ListProps) {
  const { league, state } = props;
  const query = useRoutePages('GET /leagues/:league/claim-mail', {
    params: { league },
    query: { state, limit: 50 },
  });
  const empty = state ? 'noneSuch' : 'noPlayers';
  return (
    <Paged
      query={query}
      empty={<EmptyState title={t(`claimMail.${empty}`)}>{t(`claimMail.${empty}Hint`)}</EmptyState>}
    >
      {(players) => (
        <ul className={`plain-list ${styles.players}`} aria-label={t('claimMail.players')}>
          {players.map((mail) => (
            <Player key={mail.person.id} {...props} mail={mail} />
          ))}
        </ul>
      )}
    </Paged>
  );
}
