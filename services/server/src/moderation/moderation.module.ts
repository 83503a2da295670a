import { Module } from '@nestjs/common';
import { Precedents } from '../games/games.ports';
import type { Feature } from '../platform/platform.module';
import { AuditLog } from './audit/audit-log';
import { AuditController } from './audit/audit.controller';
import { AuditProjection } from './audit/audit.projection';
import { BookController } from './book/book.controller';
import { Books } from './book/books';
import { BookLookUp } from './book/look-up';
import { Pairs } from './book/pairs';
import { CachedPairs } from './book/cached-pairs';
import { Remarks } from './book/remarks';
import { RuleGuidance } from './book/rule-guidance';
import { Rulings } from './book/rulings';
import { BookUpkeepController } from './book/upkeep.controller';
import { CaseFiles } from './cases/case-files';
import { CasesController } from './cases/cases.controller';
import { CasesProjection } from './cases/cases.projection';
import { LapsedClaims } from './cases/lapsed-claims';
import { ListOpenCasesHandler } from './cases/open-cases.query';
import { ReviewSheets } from './cases/review-sheets';
import { ConductController } from './conduct/conduct.controller';
import { Members } from './conduct/members';
import { PlayerFiles } from './conduct/player-files';
import { Reporting } from './conduct/reporting';
import { Reports } from './conduct/reports';
import { Duties } from './duty/duties';
import { DutyController } from './duty/duty.controller';
import { Pager } from './duty/pager';
import { PagingReactor } from './duty/paging.reactor';
import { Figures } from './figures/figures';
import { FiguresController } from './figures/figures.controller';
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

const cases = [CasesProjection, ListOpenCasesHandler, CaseFiles, ReviewSheets, LapsedClaims];
const duty = [Duties, Pager, PagingReactor, Figures];
const conduct = [Members, Reporting, Reports, PlayerFiles];
const book = [
  Rulings,
  Pairs,
  Remarks,
  RuleGuidance,
  BookLookUp,
  Books,
  { provide: Precedents, useClass: CachedPairs },
];
const people = [Directory, HiddenNames, Suspensions, SiteRoles];
const audit = [AuditProjection, AuditLog];

@Module({
  controllers: [
    CasesController,
    DutyController,
    FiguresController,
    BookController,
    BookUpkeepController,
    ConductController,
    RepairsController,
    StaffController,
    AuditController,
  ],
  providers: [...cases, ...duty, ...book, ...conduct, Repairs, NoteHiding, ...people, ...audit],
  exports: [Precedents],
})
class ModerationModule {}

export const moderation: Feature = {
  module: ModerationModule,
  migrations: moderationMigrations,
  holdings: moderationHoldings,
};
