import type { MatchView, OverlayLink, Page } from '@tradecraft/contracts';
import type { Organiser } from './organiser';

/** Where the demo has put each thing that it shows. */
export interface Sights {
  season: string;
  weekly: string;
  cup: string;
  /** A game that waits for a ruling, and so is still in play whenever the visitor comes. */
  disputedGame: string;
  nightScreen: string;
}

/** Posted last, so that it leads the news on the league's home page. It is an announcement like any other. */
export async function announceTour({ api, league }: Organiser, sights: Sights): Promise<void> {
  const matchesOf = async (tournament: string) =>
    (await api.get<Page<MatchView>>(`/tournaments/${tournament}/matches?limit=100`)).items;
  const final = (await matchesOf(sights.season)).at(-1)?.games.at(-1)?.id;
  // Asking queues the study of its clues, which is then done before the visitor looks.
  await api.get(`/games/${final}/analysis`);
  const offered = (await matchesOf(sights.weekly)).find(({ proposal }) => proposal)?.number;
  const overlay = await api.post<OverlayLink>(`/games/${sights.disputedGame}/overlays`, {});

  const stops = [
    `**Play** [a casual game](/) with bots, or [today's puzzle](/puzzle).`,
    `**Run a season:** [this week](/leagues/${league}/week), and [a match being arranged](/tournaments/${sights.weekly}/matches/${offered}).`,
    `**Host a night:** [its venue screen](${sights.nightScreen}), whose code lets you join.`,
    `**Rule** on [three challenges](/desk), and read [the book](/precedents?league=${league}).`,
    `**Replay** [a final, with its analysis](/games/${final}/replay?tab=analysis).`,
    `**Be told:** [your notifications](/me/notifications).`,
    `**Broadcast:** [an overlay for OBS](${overlay.path}), and [a cup's venue screen](/venue?tournament=${sights.cup}).`,
  ];
  await api.post(`/leagues/${league}/announcements`, {
    title: 'A tour of the demo',
    text: `${stops.map((stop) => `- ${stop}`).join('\n')}\n\nTo see them all, enter by the organiser's link in the terminal.`,
  });
}
