'use client';
import { useEffect, useEffectEvent } from 'react';
import { reload, request, useMe, useRoute } from '../../api';
import { ownZone, t } from '../../i18n';
import { toast } from '../../ui/toast';
import { usePreference } from '../../ui/preference';

type Obstacle = 'insecure' | 'needs-install' | 'unsupported' | 'blocked';

function obstacleHere(): Obstacle | undefined {
  if (!isSecureContext) return 'insecure';
  // Only Safari on an iPhone or iPad has `standalone`, and it has push only once that is true.
  if (!('PushManager' in window && 'serviceWorker' in navigator))
    return 'standalone' in navigator && !navigator.standalone ? 'needs-install' : 'unsupported';
  return Notification.permission === 'denied' ? 'blocked' : undefined;
}

async function subscribe(applicationServerKey: string): Promise<PushSubscription> {
  await navigator.serviceWorker.register('/sw.js');
  const { pushManager } = await navigator.serviceWorker.ready;
  const options = { userVisibleOnly: true, applicationServerKey };
  // An old one may have ended at its service, or be for other keys, or for whoever was signed in here before.
  await (await pushManager.getSubscription())?.unsubscribe();
  return pushManager.subscribe(options);
}

async function addDevice(): Promise<string> {
  const { publicKey } = await request('GET /push-key');
  const subscription = await subscribe(publicKey).catch(() => {
    throw new Error(t('notifications.push.failed'));
  });
  const { p256dh = '', auth = '' } = subscription.toJSON().keys ?? {};
  const body = { endpoint: subscription.endpoint, keys: { p256dh, auth } };
  return (await request('POST /me/push-devices', { body })).id;
}

/** Push for whoever is signed in, in this browser. `state` is undefined until it is known. */
export function usePush() {
  const { person } = useMe();
  const [device, setDevice] = usePreference(`push.${person?.id}`);
  const settings = useRoute('GET /me/notification-settings', person && {}).data;
  const isOn = !!settings?.devices.some(({ id }) => id === device);

  async function add() {
    const id = await addDevice();
    await reload('GET /me/notification-settings');
    setDevice(id);
  }
  return {
    state: settings && (obstacleHere() ?? (isOn ? ('on' as const) : ('off' as const))),
    otherDevices: (settings?.devices.length ?? 0) - Number(isOn),
    add,
    turnOn: async () => {
      // Safari asks only in direct answer to a tap, so this comes first.
      const isAllowed = (await Notification.requestPermission()) === 'granted';
      if (!isAllowed) throw new Error(t('notifications.push.notAllowed'));
      await add();
      if (!settings?.timeZone) {
        const timeZone = ownZone();
        await request('PATCH /me/notification-settings', { body: { timeZone } });
      }
      toast(t('notifications.push.turnedOn'));
    },
    turnOff: async () => {
      await request('DELETE /me/push-devices/:id', { params: { id: device ?? '' } });
      setDevice('');
      await reload('GET /me/notification-settings');
    },
    test: async () => {
      const { problem } = await request('POST /me/push-devices/:id/test', { params: { id: device ?? '' } });
      toast(problem ?? t('notifications.push.testSent'), problem ? 'danger' : 'good');
      await reload('GET /me/notification-settings');
    },
  };
}

/** For a browser in which they have turned push on. Its device ends with a session, or when its service drops it. */
export function PushRenewal() {
  const { state, add } = usePush();
  const renew = useEffectEvent(() => void add().catch(() => {}));
  useEffect(() => {
    if (state === 'off' && Notification.permission === 'granted') renew();
  }, [state]);
  return null;
}
