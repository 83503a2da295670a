import { CLUB_LIMITS, type LeagueView, type Rulebook } from '@tradecraft/contracts';
import { Pencil } from 'lucide-react';
import { useDeferredValue, useState } from 'react';
import { useRoute } from '../../../api';
import { rich, t } from '../../../i18n';
import { Button, EmptyState, Form, Loaded, LocalTime, Panel, Section, TextArea } from '../../../ui';
import { Markdown } from '../shared/lazy-markdown';
import { requestAndReload } from '../shared/live';
import { PrintButton } from '../shared/parts';

function Editor({ league, from, close }: { league: string; from: Rulebook; close: () => void }) {
  const [text, setText] = useState(from.text);
  const previewed = useDeferredValue(text);
  const body = { text, revision: from.revision };
  return (
    <Panel>
      <Form
        submit={t('clubs.rulebook.save')}
        onSubmit={() =>
          requestAndReload('PUT /leagues/:league/rulebook', { params: { league }, body }).then(close)
        }
        actions={<Button onClick={close}>{t('clubs.rulebook.cancel')}</Button>}
      >
        <TextArea
          label={t('clubs.rulebook.text')}
          hint={t('clubs.markdownHint')}
          rows={14}
          maxLength={CLUB_LIMITS.rulebookLength}
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
      </Form>
      {previewed && (
        <>
          <p className="stamp muted">{t('clubs.rulebook.preview')}</p>
          <Markdown text={previewed} />
        </>
      )}
    </Panel>
  );
}

function Text({ rulebook: { text, changedAt }, isOrganiser }: { rulebook: Rulebook; isOrganiser: boolean }) {
  if (!text || changedAt === null) {
    return (
      <EmptyState title={t('clubs.rulebook.none')}>
        {t(isOrganiser ? 'clubs.rulebook.noneForOrganiser' : 'clubs.rulebook.noneHelp')}
      </EmptyState>
    );
  }
  return (
    <Panel>
      <Markdown text={text} />
      <small className="muted">
        {rich('clubs.rulebook.changed', { time: <LocalTime at={changedAt} format="date" /> })}
      </small>
    </Panel>
  );
}

export function OwnRules({ league: { id, you } }: { league: LeagueView }) {
  const query = useRoute('GET /leagues/:league/rulebook', { params: { league: id } });
  const [edited, setEdited] = useState<Rulebook>();
  return (
    <Section
      title={t('clubs.rulebook.own')}
      actions={
        <>
          {you.organiser && query.data && !edited && (
            <Button icon={<Pencil />} onClick={() => setEdited(query.data)}>
              {t(query.data.text ? 'clubs.rulebook.edit' : 'clubs.rulebook.write')}
            </Button>
          )}
          <PrintButton />
        </>
      }
    >
      {edited ? (
        <Editor league={id} from={edited} close={() => setEdited(undefined)} />
      ) : (
        <Loaded query={query}>
          {(rulebook) => <Text rulebook={rulebook} isOrganiser={you.organiser} />}
        </Loaded>
      )}
    </Section>
  );
}
