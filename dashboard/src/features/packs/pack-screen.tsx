'use client';
import type { PackView } from '@tradecraft/contracts';
import { Copy, Download, Pencil, Play, Trash2 } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { hrefOf, request, useRoute } from '../../api';
import { rich, t } from '../../i18n';
import { packTitle } from '../../i18n/pack-title';
import {
  Badge,
  Button,
  confirm,
  CopyLink,
  Link,
  LoadedPage,
  Page,
  Row,
  Section,
  Stack,
  toast,
  useAction,
  useNewGame,
  usePathSegment,
} from '../../ui';
import { CardGrid, Tile } from './card-grid';
import { PackFacts } from './pack-facts';

function Actions({ pack: { id, name, kind, editable } }: { pack: PackView }) {
  const router = useRouter();
  const play = useNewGame();
  const mode = kind === 'words' ? 'classic' : 'pictures';
  const remove = useAction(async () => {
    const [title, body] = [t('packs.page.deleteTitle', { name }), t('packs.page.deleteText')];
    if (!(await confirm({ title, body, action: t('packs.page.deleteAction'), danger: true }))) return;
    await request('DELETE /packs/:id', { params: { id } });
    toast(t('packs.page.deleted'));
    router.push('/packs');
  });
  return (
    <>
      <Button variant="primary" icon={<Play />} busy={play.busy} onClick={() => play.run({ mode, pack: id })}>
        {t('packs.page.play')}
      </Button>
      {editable && (
        <Button icon={<Pencil />} href={`/packs/${id}/edit`}>
          {t('packs.page.edit')}
        </Button>
      )}
      <Button icon={<Copy />} href={`/packs/new?from=${id}`}>
        {t('packs.page.copy')}
      </Button>
      <Button icon={<Download />} href={hrefOf('GET /packs/:id/export', { params: { id } })} download>
        {t('packs.page.export')}
      </Button>
      {editable && (
        <Button variant="quiet" icon={<Trash2 />} busy={remove.busy} onClick={() => remove.run()}>
          {t('packs.page.delete')}
        </Button>
      )}
    </>
  );
}

export function PackScreen() {
  const id = usePathSegment(1);
  const query = useRoute('GET /packs/:id', id ? { params: { id } } : null);
  return (
    <LoadedPage title={t('packs.page.title')} query={query}>
      {(pack) => (
        <Page
          title={packTitle(pack)}
          eyebrow={<Link href="/packs">{t('packs.title')}</Link>}
          lead={<bdi>{pack.description}</bdi>}
          actions={<Actions pack={pack} />}
        >
          <Stack gap={3}>
            <Row>
              <PackFacts pack={pack} />
              {pack.teamNames && (
                <Row>
                  {rich('packs.page.teams', {
                    red: <Badge tone="red">{pack.teamNames.red}</Badge>,
                    blue: <Badge tone="blue">{pack.teamNames.blue}</Badge>,
                  })}
                </Row>
              )}
            </Row>
            {pack.credit && (
              <p className="muted">
                <bdi>{pack.credit}</bdi>
              </p>
            )}
            <small className="muted">{t('packs.page.exportHolds', { kind: pack.kind })}</small>
            {pack.editable && pack.shared && (
              <CopyLink label={t('packs.page.link')} path={`/packs/${pack.id}`} />
            )}
          </Stack>
          <Section title={t('packs.cards')}>
            <CardGrid cards={pack.cards}>{(card) => <Tile card={card} language={pack.language} />}</CardGrid>
          </Section>
        </Page>
      )}
    </LoadedPage>
  );
}
