export const APPENDED_CHANNEL = 'events_appended';

/** Postgres refuses a payload of 8000 bytes or more. */
const MAX_PAYLOAD_BYTES = 7999;

export interface Appended {
  origin: string;
  /** Streams worth reading again. One whose append lost a race in the same group may be among them. */
  streams: string[];
}

/** Spreads the streams over as few notices as fit the payload limit. */
export function noticesFor(origin: string, streams: readonly string[]): Appended[] {
  const notice = { origin, streams: [...streams] };
  if (streams.length <= 1 || Buffer.byteLength(JSON.stringify(notice)) <= MAX_PAYLOAD_BYTES) return [notice];
  const half = streams.length >> 1;
  return [...noticesFor(origin, streams.slice(0, half)), ...noticesFor(origin, streams.slice(half))];
}

export const parseAppended = (payload: string): Appended => JSON.parse(payload) as Appended;
