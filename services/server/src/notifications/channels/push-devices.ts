import { Injectable } from '@nestjs/common';
import { message, type NewPushDevice, NOTIFICATION_LIMITS } from '@tradecraft/contracts';
import { createECDH, ECDH } from 'node:crypto';
import { Database, type Tables } from '../../platform/database';
import { badRequest, signInFirst } from '../../platform/refusal';
import type { Viewer } from '../../platform/viewer';
import { Outbound } from '../outbound/outbound';

const CURVE = 'prime256v1';
const BYTES = { publicKey: 65, privateKey: 32, auth: 16 };

function areUsable({ p256dh, auth }: NewPushDevice['keys']): boolean {
  const point = Buffer.from(p256dh, 'base64url');
  try {
    ECDH.convertKey(point, CURVE);
  } catch {
    return false;
  }
  return point.length === BYTES.publicKey && Buffer.from(auth, 'base64url').length >= BYTES.auth;
}

function newKeys(): Tables['push_keys'] {
  const pair = createECDH(CURVE);
  const publicKey = pair.generateKeys('base64url');
  // Node leaves out leading zeros.
  const secret = Buffer.from(pair.getPrivateKey('hex').padStart(2 * BYTES.privateKey, '0'), 'hex');
  return { only_row: true, public_key: publicKey, private_key: secret.toString('base64url') };
}

/** The browsers that have asked for pushes, and the keys by which their push services know this server. */
@Injectable()
export class PushDevices {
  private known?: Tables['push_keys'];

  constructor(
    private readonly db: Database,
    private readonly outbound: Outbound,
  ) {}

  /** Made when they are first needed. Of two nodes that do so at once, both get the first one's. */
  async keys(): Promise<Tables['push_keys']> {
    return (this.known ??= await this.db
      .insertInto('push_keys')
      .values(newKeys())
      .onConflict((conflict) => conflict.column('only_row').doUpdateSet({ only_row: true }))
      .returningAll()
      .executeTakeFirstOrThrow());
  }

  /** A device belongs to the session that added it, so signing out on a shared one ends its pushes. */
  async add(viewer: Viewer, { endpoint, keys }: NewPushDevice, origin: string): Promise<{ id: string }> {
    if (!areUsable(keys)) throw badRequest(message('refusal.notifications.badPushKeys'));
    await this.outbound.refuseUncallable(endpoint);
    const session = await this.db
      .selectFrom('sessions')
      .select('id')
      .where('token', '=', viewer.token)
      .executeTakeFirstOrThrow(signInFirst);

    const [p256dh, auth] = [keys.p256dh, keys.auth].map((key) => key.replace(/=+$/, '')) as [string, string];
    const device = { person: viewer.id, session: session.id, p256dh, auth, origin, added_at: Date.now() };
    const added = await this.db
      .insertInto('push_devices')
      .values({ ...device, endpoint })
      .onConflict((conflict) => conflict.column('endpoint').doUpdateSet(device))
      .returning('id')
      .executeTakeFirstOrThrow();

    const unused = this.of(viewer.id)
      .select('id')
      .orderBy('added_at', 'desc')
      .offset(NOTIFICATION_LIMITS.devices);
    await this.db.deleteFrom('push_devices').where('id', 'in', unused).execute();
    return added;
  }

  async remove(person: string, id: string): Promise<void> {
    await this.db.deleteFrom('push_devices').where('person', '=', person).where('id', '=', id).execute();
  }

  of(person: string) {
    return this.db.selectFrom('push_devices').where('person', '=', person);
  }
}
