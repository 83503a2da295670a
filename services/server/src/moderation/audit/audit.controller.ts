import { Controller } from '@nestjs/common';
import { type Call, Route } from '../../platform/route';
import { AuditLog } from './audit-log';

@Controller()
export class AuditController {
  constructor(private readonly log: AuditLog) {}

  @Route('GET /audit')
  read({ viewer, query }: Call<'GET /audit'>) {
    return this.log.read(viewer, query);
  }
}
