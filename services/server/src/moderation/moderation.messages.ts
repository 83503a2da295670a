import { Query } from '@nestjs/cqrs';
import type { CaseSummary } from '@tradecraft/contracts';
import type { Viewer } from '../platform/viewer';

/** The open or missed cases that this viewer may hear, each with its game, in the desk's order. */
export class ListOpenCases extends Query<CaseSummary[]> {
  constructor(
    readonly viewer: Viewer,
    readonly league?: string,
    readonly list: 'open' | 'missed' = 'open',
  ) {
    super();
  }
}
