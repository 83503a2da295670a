import { message, type LeagueChanges, type Message, type TournamentChanges } from '@tradecraft/contracts';

type Changes = LeagueChanges & TournamentChanges;

/** The names of the settings that a request changed. */
export function settingsIn(changes: LeagueChanges | TournamentChanges): Message[] {
  const names = Object.keys(changes) as (keyof Changes)[];
  return names.length > 0
    ? names.map((name) => message(`audit.setting.${name}`))
    : [message('audit.setting.none')];
}
