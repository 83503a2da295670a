import { Controller } from '@nestjs/common';
import { SESSION_COOKIE } from '../../platform/credentials';
import { Spends } from '../../platform/rate-limits';
import { type Call, Route } from '../../platform/route';
import { PersonalRecords } from './personal-records';

@Controller()
export class PersonalController {
  constructor(private readonly records: PersonalRecords) {}

  @Route('GET /me/data')
  @Spends('downloads')
  async download({ viewer, response }: Call<'GET /me/data'>) {
    const data = await this.records.gather(viewer.id);
    response.attachment('tradecraft-my-data.json').send(JSON.stringify(data, null, 2));
  }

  @Route('DELETE /me')
  async eraseSelf({ viewer, response }: Call<'DELETE /me'>) {
    await this.records.erase(viewer.id, viewer.id);
    response.clearCookie(SESSION_COOKIE);
  }

  @Route('DELETE /people/:id')
  async erase({ viewer, params: { id } }: Call<'DELETE /people/:id'>) {
    await this.records.erase(id, viewer.id);
  }
}
