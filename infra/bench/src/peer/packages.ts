// The peer's packages are installed only when the benchmark runs, so their types are stated here.
import { createRequire } from 'node:module';

export const load = createRequire(import.meta.url);

export interface PeerServer {
  Server(options: object): { run(port: object): Promise<unknown> };
}

export interface PeerSocket {
  on(event: string, listener: (match: string, payload: never) => void): void;
  emit(event: string, ...args: unknown[]): void;
  close(): void;
}

export const GAME_NAME = 'codenames';
