import type { InboxItem, NotificationType, Page } from '@tradecraft/contracts';
import { type Client, eventually } from '@tradecraft/testing';

export async function inboxOf(who: Client, type?: NotificationType): Promise<InboxItem[]> {
  const { items } = await who.get<Page<InboxItem>>('/me/notifications?limit=100');
  return items.filter((item) => !type || item.type === type);
}

/** Waits until they have exactly that many items of the type, and gives the newest. */
export const told = (who: Client, type: NotificationType, count = 1): Promise<InboxItem> =>
  eventually(async () => {
    const items = await inboxOf(who, type);
    expect(items).toHaveLength(count);
    return items[0]!;
  });

export async function expectUntold(type: NotificationType, ...people: Client[]): Promise<void> {
  for (const who of people) expect([who.name, await inboxOf(who, type)]).toEqual([who.name, []]);
}
