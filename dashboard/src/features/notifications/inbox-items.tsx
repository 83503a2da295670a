'use client';
import type { InboxItem, NotificationAction } from '@tradecraft/contracts';
import { once, queryClient, reload, request } from '../../api';
import { t } from '../../i18n';
import { ActionButton, EmptyState, Link, LocalTime, Row, toast, toastError } from '../../ui';
import styles from './notifications.module.css';

/** With no items, it marks them all. */
export async function markRead(items?: InboxItem[]) {
  const ids = items?.flatMap(({ id, read }) => (read ? [] : id));
  if (ids?.length === 0) return;
  await request('POST /me/notifications/read', { body: { ids } });
  await reload('GET /me/notifications');
}

/** The server names the route, so the compiler can't check it here. */
const send = request as (
  route: string,
  input: Pick<NotificationAction, 'params' | 'body'>,
) => Promise<unknown>;

async function answer(item: InboxItem, { route, params, body }: NotificationAction) {
  await (route.endsWith('/commands')
    ? once([route, params, body], (commandId) => send(route, { params, body: { ...body, commandId } }))
    : send(route, { params, body }));
  toast(t('notifications.answered'));
  await markRead([item]);
  await queryClient.invalidateQueries();
}

function Item({ item, onFollow }: { item: InboxItem; onFollow?: () => void }) {
  const { text, path, at, read, league, actions } = item;
  // A page reads its query string when it loads, so a link to the open page has to load it again.
  const Anchor = path.startsWith(`${location.pathname}?`) ? 'a' : Link;
  return (
    <li className={styles.item} data-unread={read ? undefined : true}>
      <Anchor
        href={path}
        className={styles.words}
        onClick={() => (onFollow ? onFollow() : void markRead([item]).catch(toastError))}
      >
        {text}
      </Anchor>
      <div className={styles.about}>
        {!read && <b>{t('notifications.unread')}</b>}
        {league && <bdi>{league}</bdi>}
        <LocalTime at={at} format="relative" />
      </div>
      {actions.length > 0 && (
        <Row className={styles.actions}>
          {actions.map((action, index) => (
            <ActionButton
              key={action.label}
              size="small"
              variant={index === 0 ? 'primary' : 'secondary'}
              action={() => answer(item, action)}
            >
              {action.label}
            </ActionButton>
          ))}
        </Row>
      )}
    </li>
  );
}

export function InboxItems({ items, onFollow }: { items: InboxItem[]; onFollow?: () => void }) {
  if (items.length === 0)
    return <EmptyState title={t('notifications.empty')}>{t('notifications.emptyText')}</EmptyState>;
  return (
    <ul className={styles.list}>
      {items.map((item) => (
        <Item key={item.id} item={item} onFollow={onFollow} />
      ))}
    </ul>
  );
}
