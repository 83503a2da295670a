import { Controller, Delete, Get, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { PersonalData } from '@tradecraft/contracts';
import type { Response } from 'express';
import { SESSION_COOKIE } from '../../platform/credentials';
import { Spends } from '../../platform/rate-limits';
import { Caller, IdParam, Route } from '../../platform/route';
import type { Viewer } from '../../platform/viewer';
import { PersonalRecords } from './personal-records';

@ApiTags('People')
@Controller()
export class PersonalController {
  constructor(private readonly records: PersonalRecords) {}

  @Get('me/data')
  @Spends('downloads')
  @Route('person', 'Download all that is stored about you', PersonalData)
  async download(@Caller() viewer: Viewer, @Res({ passthrough: true }) response: Response): Promise<string> {
    const data = await this.records.gather(viewer.id);
    response.attachment('tradecraft-my-data.json');
    return JSON.stringify(data, null, 2);
  }

  @Delete('me')
  @Route('person', 'Erase your name, account and words for good. Your games stay, under a stand-in name')
  async eraseSelf(@Caller() viewer: Viewer, @Res({ passthrough: true }) response: Response) {
    await this.records.erase(viewer.id, viewer.id);
    response.clearCookie(SESSION_COOKIE);
    return {};
  }

  @Delete('people/:id')
  @Route('admin', "Erase a person's name, account and words for good")
  async erase(@Caller() viewer: Viewer, @IdParam() id: string) {
    await this.records.erase(id, viewer.id);
    return {};
  }
}
