import {
  message,
  type LeagueChanges,
  type LeagueView,
  type Message,
  type TournamentChanges,
  type TournamentView,
} from '@tradecraft/contracts';
import { isDeepStrictEqual } from 'node:util';
import { formerly } from './audited';

type Setting = keyof (LeagueChanges & TournamentChanges);
type View = LeagueView | TournamentView;

const valueOf = (view: Partial<Record<Setting | 'ruleChanges', unknown>> | undefined, name: Setting) =>
  view?.[name === 'rules' ? 'ruleChanges' : name];

/** The names of the settings that a request changed. A form sends those that it left alone too. */
export function settingsIn(changes: LeagueChanges | TournamentChanges, view: View): Message[] {
  return (Object.keys(changes) as Setting[])
    .filter((name) => !isDeepStrictEqual(valueOf(formerly(view), name), valueOf(view, name)))
    .map((name) => message(`audit.setting.${name}`));
}
