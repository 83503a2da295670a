import { Query } from '@nestjs/cqrs';
import type { CaseSummary } from '@tradecraft/contracts';
import type { Precedent } from '@tradecraft/referee';
import type { Viewer } from '../platform/viewer';

/** The open cases that this viewer may hear, each with its game, in the desk's order. */
export class ListOpenCases extends Query<CaseSummary[]> {
  constructor(
    readonly viewer: Viewer,
    readonly league?: string,
  ) {
    super();
  }
}

/** The allowed and banned pairs for a clue, in a league or in casual games. Cached, and cheap enough for every clue. */
export class GetPrecedents extends Query<readonly Precedent[]> {
  constructor(
    readonly league: string | null,
    readonly clue: string,
  ) {
    super();
  }
}
