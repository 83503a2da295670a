import { Controller } from '@nestjs/common';
import { Config } from '../../platform/config';
import { Spends } from '../../platform/rate-limits';
import { type Call, Route } from '../../platform/route';
import { linkOrigin } from '../link-origin';
import { PushDevices } from './push-devices';
import { PushSender } from './push-sender';
import { Settings } from './settings';

@Controller()
export class ChannelsController {
  constructor(
    private readonly config: Config,
    private readonly devices: PushDevices,
    private readonly pushes: PushSender,
    private readonly settings: Settings,
  ) {}

  @Route('GET /me/notification-settings')
  show({ viewer }: Call<'GET /me/notification-settings'>) {
    return this.settings.view(viewer);
  }

  @Route('PATCH /me/notification-settings')
  async change({ viewer, body }: Call<'PATCH /me/notification-settings'>) {
    await this.settings.change(viewer.id, body);
    return this.settings.view(viewer);
  }

  @Route('GET /push-key')
  async pushKey() {
    return { publicKey: (await this.devices.keys()).public_key };
  }

  @Route('POST /me/push-devices')
  @Spends('outside-calls')
  addDevice({ viewer, body, request }: Call<'POST /me/push-devices'>) {
    return this.devices.add(viewer, body, linkOrigin(this.config, request));
  }

  @Route('DELETE /me/push-devices/:id')
  removeDevice({ viewer, params: { id } }: Call<'DELETE /me/push-devices/:id'>) {
    return this.devices.remove(viewer.id, id);
  }

  @Route('POST /me/push-devices/:id/test')
  @Spends('outside-calls')
  testDevice({ viewer, params: { id } }: Call<'POST /me/push-devices/:id/test'>) {
    return this.pushes.test(viewer.id, id);
  }

  @Route('POST /unsubscribe/:token')
  @Spends('links')
  unsubscribe({ params: { token } }: Call<'POST /unsubscribe/:token'>) {
    return this.settings.unsubscribe(token);
  }
}
