import { Controller, Get, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { AuditEntry, AuditQuery, pageOf } from '@tradecraft/contracts';
import { Caller, Route } from '../../platform/route';
import type { Viewer } from '../../platform/viewer';
import { AuditLog } from './audit-log';

@ApiTags('Moderation')
@Controller('audit')
export class AuditController {
  constructor(private readonly log: AuditLog) {}

  @Get()
  @Route('person', "Every staff action, for admins. A league's, for its organisers", pageOf(AuditEntry))
  read(@Caller() viewer: Viewer, @Query({ schema: AuditQuery }) query: AuditQuery) {
    return this.log.read(viewer, query);
  }
}
