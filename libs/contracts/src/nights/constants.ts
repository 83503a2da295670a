export const NIGHT_KINDS = ['mixer', 'teams'] as const;
export type NightKind = (typeof NIGHT_KINDS)[number];

/** What a table plays on. */
export const MEDIA = ['phones', 'box'] as const;
export type Medium = (typeof MEDIA)[number];

export const NIGHT_LIMITS = {
  people: 512,
  wishes: 200,
  rounds: 30,
  roundMinutes: 180,
  teamSize: 8,
  boardsAtOnce: 4,
} as const;

/** No vowel, so that it spells nothing, and no character that looks like another. */
export const NIGHT_CODE = { alphabet: 'BCDFGHJKMNPQRSTVWXZ23456789', length: 5 } as const;

/** A result that the other side neither confirms nor disputes stands after this long. */
export const REPORT_STANDS_MS = 120_000;

/** Only those whose own phones have something new to show are told. */
export const nightTopic = (night: string) => `night:${night}`;
/** Any change that the room's screens show, and that the tournament's own topic does not tell of. */
export const nightRoomTopic = (night: string) => `night-room:${night}`;
