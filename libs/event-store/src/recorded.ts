/** An event is a flat JSON object that names its type. */
export interface LogEvent {
  type: string;
}

export interface CommandMeta {
  commandId: string;
  /** An opaque person id, or null when the server itself acts. */
  actor: string | null;
}

export interface Recorded<E> extends CommandMeta {
  /** The place in the whole log: from 1, without gaps, in commit order. */
  position: number;
  /** `category:id` */
  stream: string;
  /** The place in the stream, from 1. */
  version: number;
  event: E;
  recordedAt: number;
}

export interface Append<E extends LogEvent = LogEvent> extends CommandMeta {
  stream: string;
  /** The version of the stream's last event, or 0 for a new stream. */
  expectedVersion: number;
  events: readonly E[];
}

export type AppendOutcome = 'appended' | 'conflict';
