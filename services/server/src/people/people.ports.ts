export abstract class Seats {
  /** Whether they have a seat in a game that is being played. Never older than an acknowledged command. */
  abstract isPlaying(person: string): Promise<boolean>;
}
