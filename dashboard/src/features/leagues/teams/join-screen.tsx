'use client';
import { LIMITS, type SignUpForm } from '@tradecraft/contracts';
import { useQuery } from '@tanstack/react-query';
import { api, sessionChanged, useMe } from '../../../api';
import {
  Button,
  EmptyState,
  Field,
  Form,
  type FormValues,
  LoadedPage,
  Notice,
  Page,
  Panel,
  TextArea,
  useLocationPart,
} from '../../../ui';
import { Prose } from '../shared/parts';
import { playersIn, TeamNameField } from './team-list';

/** Whoever waits for approval is not in the league yet, so may not follow its topic. */
const ASK_AGAIN_MS = 10_000;

function Application({
  path,
  form,
  reload,
}: {
  path: string;
  form: SignUpForm;
  reload: () => Promise<unknown>;
}) {
  const { person } = useMe();
  const { league, yours } = form;

  async function send(value: FormValues) {
    if (!person) {
      await api.post('/guests', { name: value('captain') });
      await sessionChanged();
    }
    await api.post(path, {
      name: value('name'),
      email: value('email') || undefined,
      teammates: playersIn(value('teammates')),
    });
    await reload();
    scrollTo(0, 0);
  }

  return (
    <Page
      narrow
      eyebrow="Sign up a team"
      title={league.name}
      lead={league.description && <Prose text={league.description} />}
    >
      {yours?.status === 'approved' ? (
        <EmptyState
          title={`${yours.name} is in`}
          action={
            <Button variant="primary" href="/me/matches">
              Go to my matches
            </Button>
          }
        >
          You are its captain. There you also get a link for each of your teammates.
        </EmptyState>
      ) : (
        <>
          <div role="status">
            {yours?.status === 'pending' && (
              <Notice tone="good">
                <b>{yours.name}</b> is signed up, and waits for an organiser. The answer will show on this
                page.
              </Notice>
            )}
            {yours?.status === 'declined' && (
              <Notice>
                The organisers declined <b>{yours.name}</b>. You can sign up again.
              </Notice>
            )}
          </div>
          <Panel>
            <Form submit={yours?.status === 'pending' ? 'Update the sign-up' : 'Sign up'} onSubmit={send}>
              <TeamNameField name={yours?.name} />
              {person ? (
                <p>
                  Captain: <b>{person.name}</b> (you)
                </p>
              ) : (
                <Field
                  name="captain"
                  label="Your name"
                  hint="You will be the captain."
                  required
                  dir="auto"
                  maxLength={LIMITS.nameLength}
                />
              )}
              <Field
                name="email"
                type="email"
                label="Your e-mail address"
                hint="Optional. Only the organisers see it."
                defaultValue={yours?.captain.email ?? ''}
              />
              <TextArea
                name="teammates"
                label="Teammates"
                hint="One name a line, and at least one."
                rows={4}
                required
                defaultValue={yours?.teammates.map(({ name }) => name).join('\n')}
              />
            </Form>
          </Panel>
        </>
      )}
    </Page>
  );
}

export function JoinScreen() {
  const token = useLocationPart('hash')?.slice(1);
  const path = `/sign-ups/${encodeURIComponent(token ?? '')}`;
  const query = useQuery({
    queryKey: [path],
    queryFn: () => api.get<SignUpForm>(path),
    enabled: Boolean(token),
    refetchInterval: ({ state }) => state.data?.yours?.status === 'pending' && ASK_AGAIN_MS,
  });
  if (token === '') {
    return (
      <Page narrow title="Sign up a team">
        <EmptyState title="This link is cut short" action={<Button href="/leagues">See the leagues</Button>}>
          Its last part, after the # sign, is missing. Ask the organiser for the whole link.
        </EmptyState>
      </Page>
    );
  }
  return (
    <LoadedPage narrow title="Sign up a team" query={query}>
      {(form) => <Application path={path} form={form} reload={query.refetch} />}
    </LoadedPage>
  );
}
