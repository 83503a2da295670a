import { useState } from 'react';
import { request, useMe, useRoute } from '../../api';
import { t } from '../../i18n';
import { Badge, Facts, Field, Form, Loaded, Notice, Section } from '../../ui';

function TestMail() {
  const { person } = useMe();
  const [sentTo, setSentTo] = useState<string>();
  return (
    <Form
      submit={t('mailSetup.send')}
      variant="secondary"
      onSubmit={async (value) => {
        setSentTo(undefined);
        await request('POST /admin/mail/test', { body: { email: value('email') } });
        setSentTo(value('email'));
      }}
    >
      <Field
        label={t('mailSetup.to')}
        name="email"
        type="email"
        required
        defaultValue={person?.email ?? ''}
      />
      {sentTo && (
        <div role="status">
          <Notice tone="good">{t('mailSetup.sent', { email: sentTo })}</Notice>
        </div>
      )}
    </Form>
  );
}

export function Mail() {
  const query = useRoute('GET /admin/mail', {});
  const isOn = Boolean(query.data?.server);
  const state = <Badge tone={isOn ? 'good' : 'neutral'}>{t(isOn ? 'mailSetup.on' : 'mailSetup.off')}</Badge>;
  return (
    <Section title={t('mailSetup.title')} actions={query.data && state}>
      <Loaded query={query}>
        {({ server, from, origin, hasPublicUrl }) =>
          server ? (
            <>
              <Facts
                facts={[
                  [t('mailSetup.server'), server],
                  [t('mailSetup.from'), from],
                  [t('mailSetup.origin'), origin],
                ]}
              />
              {!hasPublicUrl && <Notice>{t('mailSetup.noPublicUrl')}</Notice>}
              <TestMail />
            </>
          ) : (
            <p className="muted">{t('mailSetup.offHelp')}</p>
          )
        }
      </Loaded>
    </Section>
  );
}
