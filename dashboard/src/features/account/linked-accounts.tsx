import { type MySignIn, type Provider, PROVIDERS } from '@tradecraft/contracts';
import { reload, request } from '../../api';
import { t } from '../../i18n';
import { ActionButton, Row, Section } from '../../ui';
import { leaveFor, useSignInOptions } from './sign-in-options';

function ProviderRow({ id, name: provider, link }: Provider & { link?: MySignIn['linked'][number] }) {
  async function unlink() {
    await request('DELETE /me/providers/:provider', { params: { provider: id } });
    await reload('GET /me/sign-in');
  }
  const linkedText = link?.handle ? t('signIn.linked.as', { handle: link.handle }) : t('signIn.linked.yes');
  return (
    <Row spread>
      <div>
        <b>{provider}</b>
        <p className="muted">{link ? linkedText : t('signIn.linked.no')}</p>
      </div>
      {link ? (
        <ActionButton
          action={unlink}
          warning={{
            title: t('signIn.linked.unlinkTitle', { provider }),
            body: t('signIn.linked.unlinkWarning', { provider }),
            action: t('signIn.linked.unlink', { provider }),
            danger: true,
          }}
        >
          {t('signIn.linked.unlink', { provider })}
        </ActionButton>
      ) : (
        <ActionButton action={() => leaveFor(id)}>{t('signIn.linked.link', { provider })}</ActionButton>
      )}
    </Row>
  );
}

export function LinkedAccounts({ linked }: Pick<MySignIn, 'linked'>) {
  const offered = useSignInOptions()?.providers;
  const rows = PROVIDERS.flatMap((id) => {
    const link = linked.find(({ provider }) => provider === id);
    const name = offered?.find((one) => one.id === id)?.name ?? (link && t(`signIn.linked.former.${id}`));
    return name ? <ProviderRow key={id} id={id} name={name} link={link} /> : [];
  });
  if (!offered || rows.length === 0) return null;
  return (
    <Section title={t('signIn.linked.title')} lead={t('signIn.linked.lead')}>
      {rows}
    </Section>
  );
}
