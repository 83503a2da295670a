import { Controller } from '@nestjs/common';
import { type Call, Route } from '../../platform/route';
import { requireStaff } from '../scope';
import { Directory } from './directory';
import { HiddenNames } from './hidden-names';
import { SiteRoles } from './site-roles';
import { Suspensions } from './suspensions';

@Controller()
export class StaffController {
  constructor(
    private readonly directory: Directory,
    private readonly names: HiddenNames,
    private readonly suspensions: Suspensions,
    private readonly roles: SiteRoles,
  ) {}

  @Route('GET /people')
  search({ viewer, query }: Call<'GET /people'>) {
    requireStaff(viewer, null);
    return this.directory.search(viewer, query);
  }

  @Route('POST /people/:id/hidden-name')
  hideName({ viewer, params: { id }, body }: Call<'POST /people/:id/hidden-name'>) {
    return this.names.hide(viewer, id, body);
  }

  @Route('DELETE /people/:id/hidden-name')
  restoreName({ viewer, params: { id }, query }: Call<'DELETE /people/:id/hidden-name'>) {
    return this.names.restore(viewer, id, query.game);
  }

  @Route('PUT /people/:id/suspension')
  async suspend({ viewer, params: { id }, body }: Call<'PUT /people/:id/suspension'>) {
    requireStaff(viewer, null);
    await this.suspensions.impose(viewer, id, body);
  }

  @Route('DELETE /people/:id/suspension')
  async lift({ viewer, params: { id } }: Call<'DELETE /people/:id/suspension'>) {
    requireStaff(viewer, null);
    await this.suspensions.lift(viewer, id);
  }

  @Route('PUT /people/:id/roles/:role')
  async grant({ viewer, params: { id, role } }: Call<'PUT /people/:id/roles/:role'>) {
    await this.roles.set(viewer, id, role, true);
  }

  @Route('DELETE /people/:id/roles/:role')
  async revoke({ viewer, params: { id, role } }: Call<'DELETE /people/:id/roles/:role'>) {
    await this.roles.set(viewer, id, role, false);
  }

  @Route('POST /people/:id/recovery-links')
  issueLink({ viewer, params: { id } }: Call<'POST /people/:id/recovery-links'>) {
    return this.roles.issueRecoveryLink(viewer, id);
  }
}
