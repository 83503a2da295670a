import type { LogEvent } from './recorded';

/** Turns an event of one schema version into the next. The parameter is `never` so that each can name its own old shape. */
export type Upcaster = (event: never) => LogEvent;

/** For each event type, the steps from version 1 on. A type's current schema version is their count plus one. */
export type Upcasters = Readonly<Record<string, readonly Upcaster[]>>;

export class UnknownSchemaVersion extends Error {
  override name = 'UnknownSchemaVersion';

  constructor(type: string, stored: number, known: number) {
    super(
      `The log holds version ${stored} of the event "${type}", but this program knows it only up to version ${known}. Upgrade the program.`,
    );
  }
}

export class Schemas {
  private readonly steps: Map<string, readonly Upcaster[]>;

  constructor(upcasters: Upcasters) {
    this.steps = new Map(Object.entries(upcasters));
  }

  versionOf(type: string): number {
    return (this.steps.get(type)?.length ?? 0) + 1;
  }

  upcast(stored: LogEvent, version: number): LogEvent {
    const current = this.versionOf(stored.type);
    if (version === current) return stored;
    if (version > current) throw new UnknownSchemaVersion(stored.type, version, current);
    const steps = this.steps.get(stored.type) ?? [];
    return steps.slice(version - 1).reduce((event, step) => step(event as never), stored);
  }
}
