'use client';
import type { GameView, OverlayLink } from '@tradecraft/contracts';
import { ExternalLink, Plus } from 'lucide-react';
import { reload, request, useMe, useRoute } from '../../api';
import { rich, t } from '../../i18n';
import {
  Button,
  confirm,
  CopyLink,
  EmptyState,
  formatDuration,
  Link,
  Loaded,
  LoadedPage,
  LocalTime,
  Notice,
  Page,
  Panel,
  requirePerson,
  Row,
  Section,
  useAction,
  usePathSegment,
} from '../../ui';
import { gameName } from '../games/wording';

function LinkPanel({ link, game }: { link: OverlayLink; game: string }) {
  const revoke = useAction(async () => {
    const isSure = await confirm({
      title: t('broadcast.stream.revokeTitle'),
      body: t('broadcast.stream.revokeWarning'),
      action: t('broadcast.stream.revoke'),
      danger: true,
    });
    if (!isSure) return;
    await request('DELETE /overlays/:token', { params: { token: link.token } });
    await reload('GET /games/:id/overlays', { params: { id: game } });
  });
  return (
    <Panel gap={3}>
      <CopyLink label={t('broadcast.stream.link')} path={link.path} />
      <Row spread>
        <p className="muted">
          {rich('broadcast.stream.madeBy', {
            name: <bdi>{link.madeBy}</bdi>,
            time: <LocalTime at={link.madeAt} format="relative" />,
          })}
        </p>
        <Row>
          <Button size="small" icon={<ExternalLink />} onClick={() => open(link.path)}>
            {t('broadcast.stream.preview')}
          </Button>
          <Button size="small" variant="danger" busy={revoke.busy} onClick={() => revoke.run()}>
            {t('broadcast.stream.askToRevoke')}
          </Button>
        </Row>
      </Row>
    </Panel>
  );
}

function Delay({ game: { rules, fixture } }: { game: GameView }) {
  const { holds } = useMe();
  const seconds = rules.spectatorDelaySeconds;
  const settings = fixture && holds('organiser', fixture.league) && (
    <Button size="small" href={`/tournaments/${fixture.tournament}/settings`}>
      {t('broadcast.stream.settings')}
    </Button>
  );
  return (
    <Notice tone="neutral" actions={settings}>
      {seconds > 0
        ? t('broadcast.stream.delayed', { delay: formatDuration(seconds * 1000) })
        : t('broadcast.stream.live')}{' '}
      {t('broadcast.stream.noKey')}
    </Notice>
  );
}

function Broadcast({ game }: { game: GameView }) {
  const { person, loading } = useMe();
  const params = { id: game.id };
  const links = useRoute('GET /games/:id/overlays', person ? { params } : null);
  const make = useAction(async () => {
    if (!(await requirePerson())) return;
    await request('POST /games/:id/overlays', { params });
    await reload('GET /games/:id/overlays', { params });
  });
  const making = { icon: <Plus />, busy: make.busy, onClick: () => make.run() };
  const makeButton = (
    <Button variant="primary" {...making}>
      {t('broadcast.stream.make')}
    </Button>
  );
  const none = (
    <EmptyState title={t('broadcast.stream.empty')} action={makeButton}>
      {t('broadcast.stream.emptyHint')}
    </EmptyState>
  );

  return (
    <Page
      narrow
      eyebrow={<Link href={`/games/${game.id}`}>{gameName(game)}</Link>}
      title={t('broadcast.stream.title')}
      lead={t('broadcast.stream.lead')}
    >
      <Delay game={game} />
      {!person && !loading ? (
        none
      ) : (
        <Loaded query={links}>
          {({ items }) =>
            items.length === 0 ? (
              none
            ) : (
              <>
                {items.map((link) => (
                  <LinkPanel key={link.token} link={link} game={game.id} />
                ))}
                <Row>
                  <Button {...making}>{t('broadcast.stream.makeAnother')}</Button>
                </Row>
              </>
            )
          }
        </Loaded>
      )}
      <Section title={t('broadcast.stream.obs.title')}>
        <ol>
          <li>{t('broadcast.stream.obs.source')}</li>
          <li>{t('broadcast.stream.obs.size')}</li>
          <li>
            {rich('broadcast.stream.obs.noBoard', {
              code: (content) => <code style={{ whiteSpace: 'nowrap' }}>{content}</code>,
            })}
          </li>
        </ol>
      </Section>
    </Page>
  );
}

export function BroadcastScreen() {
  const id = usePathSegment(1);
  return (
    <LoadedPage
      title={t('broadcast.stream.title')}
      query={useRoute('GET /games/:id', id ? { params: { id } } : null)}
    >
      {(game) => <Broadcast game={game} />}
    </LoadedPage>
  );
}
