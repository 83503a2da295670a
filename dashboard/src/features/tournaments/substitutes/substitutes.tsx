import { CLUB_LIMITS, type MatchDetail, type SubstituteRequest } from '@tradecraft/contracts';
import { UserPlus } from 'lucide-react';
import { reload, request, useMe, useRoute } from '../../../api';
import { rich, t } from '../../../i18n';
import { ActionButton, DialogButton, Field, Form, Section, toast } from '../../../ui';
import { Item, ItemList } from '../../leagues/shared/item-list';
import { captains } from '../../leagues/shared/parts';

const paramsOf = ({ id, tournament }: SubstituteRequest) => ({ id: tournament.id, request: id });

/** Also after a refusal, which means that the page is out of date. */
const thenReload = (tournament: { id: string }, change: Promise<unknown>) =>
  change.finally(() =>
    Promise.all([
      reload('GET /tournaments/:id', { params: { id: tournament.id } }),
      reload('GET /me/matches'),
      reload('GET /me/requests'),
    ]),
  );

export function AcceptButton({ wanted }: { wanted: SubstituteRequest }) {
  async function accept() {
    const params = paramsOf(wanted);
    await thenReload(
      wanted.tournament,
      request('PUT /tournaments/:id/substitutes/:request/acceptance', { params }),
    );
    toast(t('clubs.substitutes.accepted', { team: wanted.team.name }));
  }
  return (
    <ActionButton size="small" variant="primary" action={accept}>
      {t('clubs.substitutes.accept')}
    </ActionButton>
  );
}

function Buttons({
  match,
  wanted,
  mayAccept,
}: {
  match: MatchDetail;
  wanted: SubstituteRequest;
  mayAccept: boolean;
}) {
  const { person } = useMe();
  const { tournament, team, substitute } = wanted;
  const params = paramsOf(wanted);
  return (
    <>
      {mayAccept && !substitute && <AcceptButton wanted={wanted} />}
      {substitute && substitute.id === person?.id && (
        <ActionButton
          size="small"
          action={() =>
            thenReload(
              tournament,
              request('DELETE /tournaments/:id/substitutes/:request/acceptance', { params }),
            )
          }
          warning={{
            title: t('clubs.substitutes.backOutQuestion'),
            body: t('clubs.substitutes.backOutWarning', { team: team.name }),
            action: t('clubs.substitutes.backOut'),
          }}
        >
          {t('clubs.substitutes.backOut')}
        </ActionButton>
      )}
      {(match.you.organiser || captains(match.you, team.id)) && (
        <ActionButton
          size="small"
          action={() =>
            thenReload(tournament, request('DELETE /tournaments/:id/substitutes/:request', { params }))
          }
          warning={{
            title: t('clubs.substitutes.withdrawQuestion'),
            body: t('clubs.substitutes.withdrawWarning'),
            action: t('clubs.substitutes.withdraw'),
          }}
        >
          {t('clubs.substitutes.withdraw')}
        </ActionButton>
      )}
    </>
  );
}

function AskButton({ match: { tournament, number } }: { match: MatchDetail }) {
  const params = { id: tournament.id, match: number };
  const ask = (note: string) =>
    request('POST /tournaments/:id/matches/:match/substitutes', {
      params,
      body: { note: note.trim() || undefined },
    });
  return (
    <DialogButton
      size="small"
      icon={<UserPlus />}
      heading={t('clubs.substitutes.ask')}
      content={(close) => (
        <Form
          submit={t('clubs.substitutes.send')}
          onSubmit={(value) => thenReload(tournament, ask(value('note'))).then(close)}
        >
          <Field
            name="note"
            label={t('clubs.substitutes.note')}
            hint={t('clubs.substitutes.noteHint')}
            dir="auto"
            maxLength={CLUB_LIMITS.poolNoteLength}
          />
        </Form>
      )}
    >
      {t('clubs.substitutes.ask')}
    </DialogButton>
  );
}

/** Nothing, unless the match has a substitute or the reader can do something about one. */
export function Substitutes({ match }: { match: MatchDetail }) {
  const params = { id: match.tournament.id, match: match.number };
  const view = useRoute(
    'GET /tournaments/:id/matches/:match/substitutes',
    { params },
    `league-details:${match.league.id}`,
  ).data;
  const isAhead = !match.result && !match.cancelled;
  if (!view || (view.requests.length === 0 && !(view.mayAsk && isAhead))) return null;
  return (
    <Section
      title={t('clubs.substitutes.title')}
      lead={view.requests.length === 0 && t('clubs.substitutes.lead')}
      actions={view.mayAsk && isAhead && <AskButton match={match} />}
    >
      {view.requests.length > 0 && (
        <ItemList>
          {view.requests.map((wanted) => {
            const { id, team, substitute, note } = wanted;
            return (
              <Item
                key={id}
                actions={isAhead && <Buttons match={match} wanted={wanted} mayAccept={view.mayAccept} />}
              >
                <p>
                  {substitute
                    ? rich('clubs.substitutes.found', { name: substitute.name, team: team.name })
                    : rich('clubs.substitutes.wanted', { team: team.name })}
                </p>
                {isAhead && note && <p dir="auto">{note}</p>}
                {isAhead && (
                  <small className="muted">
                    {t(substitute ? 'clubs.substitutes.foundHelp' : 'clubs.substitutes.wantedHelp')}
                  </small>
                )}
              </Item>
            );
          })}
        </ItemList>
      )}
    </Section>
  );
}
