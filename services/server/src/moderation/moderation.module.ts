import { Module } from '@nestjs/common';
import { Precedents } from '../games/games.ports';
import type { Feature } from '../platform/platform.module';
import { AuditLog } from './audit/audit-log';
import { AuditController } from './audit/audit.controller';
import { AuditProjection } from './audit/audit.projection';
import { BookController } from './book/book.controller';
import { Pairs } from './book/pairs';
import { CachedPairs } from './book/cached-pairs';
import { Rulings } from './book/rulings';
import { CaseFiles } from './cases/case-files';
import { CasesController } from './cases/cases.controller';
import { CasesProjection } from './cases/cases.projection';
import { LapsedClaims } from './cases/lapsed-claims';
import { ListOpenCasesHandler } from './cases/open-cases.query';
import { moderationHoldings } from './moderation.holdings';
import { moderationMigrations } from './moderation.tables';
import { Directory } from './people/directory';
import { HiddenNames } from './people/hidden-names';
import { SiteRoles } from './people/site-roles';
import { StaffController } from './people/staff.controller';
import { Suspensions } from './people/suspensions';
import { NoteHiding } from './repairs/note-hiding';
import { Repairs } from './repairs/repairs';
import { RepairsController } from './repairs/repairs.controller';

const cases = [CasesProjection, ListOpenCasesHandler, CaseFiles, LapsedClaims];
const book = [Rulings, Pairs, { provide: Precedents, useClass: CachedPairs }];
const people = [Directory, HiddenNames, Suspensions, SiteRoles];
const audit = [AuditProjection, AuditLog];

@Module({
  controllers: [CasesController, BookController, RepairsController, StaffController, AuditController],
  providers: [...cases, ...book, Repairs, NoteHiding, ...people, ...audit],
  exports: [Precedents],
})
class ModerationModule {}

export const moderation: Feature = {
  module: ModerationModule,
  migrations: moderationMigrations,
  holdings: moderationHoldings,
};
