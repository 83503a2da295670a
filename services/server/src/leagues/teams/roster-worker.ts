import { readRoster, readTeams, type RosterOptions } from '@tradecraft/roster';
import { serveCapped } from '../../platform/capped-work';

/** With `standsAlone`, no team has players but those in the file, so its size can be judged. */
const work = ({ file, options }: { file: Uint8Array; options: RosterOptions & { standsAlone?: boolean } }) =>
  (options.standsAlone ? readRoster : readTeams)(file, options);
export type RosterWork = typeof work;

serveCapped(work);
