import { Controller } from '@nestjs/common';
import { SessionCookie } from '../../people/session-cookie';
import { Spends } from '../../platform/rate-limits';
import { type Call, Route } from '../../platform/route';
import { PersonalRecords } from './personal-records';

@Controller()
export class PersonalController {
  constructor(
    private readonly records: PersonalRecords,
    private readonly cookie: SessionCookie,
  ) {}

  @Route('GET /me/data')
  @Spends('downloads')
  async download({ viewer, response }: Call<'GET /me/data'>) {
    const data = await this.records.gather(viewer.id);
    response.attachment('tradecraft-my-data.json').send(JSON.stringify(data, null, 2));
  }

  @Route('DELETE /me')
  async eraseSelf({ viewer, request }: Call<'DELETE /me'>) {
    await this.records.erase(viewer.id, viewer.id);
    this.cookie.clear(request);
  }

  @Route('DELETE /people/:id')
  async erase({ viewer, params: { id } }: Call<'DELETE /people/:id'>) {
    await this.records.erase(id, viewer.id);
  }
}
