import type { GameView, ServerMessage } from '@tradecraft/contracts';
import { eventually, type Client, type TestSocket } from '@tradecraft/testing';
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';

const RETRY_MS = 100;
export const PATIENCE = { timeout: 90_000 };

/** Behaves as the dashboard does: it reconnects to any node, and sends a command again under the same id. */
export class Player {
  readonly closeCodes: number[] = [];
  toldToTryAgain = 0;
  private socket?: TestSocket;
  private hasLeft = false;
  private sent = 0;

  constructor(
    private readonly person: Client,
    private readonly game: string,
    private readonly nodes: string[],
  ) {
    void this.stayConnected();
  }

  /** Waits for a pushed view. It never asks for one. */
  sees(matches: (view: GameView) => boolean): Promise<GameView> {
    return eventually(() => {
      const view = this.socket?.views.at(-1);
      if (!view || !matches(view)) throw new Error(`${this.person.name} is left at version ${view?.version}`);
      return view;
    }, PATIENCE);
  }

  /** Resolves once the command is acknowledged. Any refusal but "try again" fails the test. */
  async send(order: object): Promise<{ commandId: string; version: number }> {
    const command = { commandId: randomUUID(), ...order };
    for (
      const deadline = Date.now() + PATIENCE.timeout;
      Date.now() < deadline && !this.hasLeft;
      await sleep(RETRY_MS)
    ) {
      const answer = await this.ask({ type: 'command', game: this.game, command });
      if (answer?.type === 'ok') return { commandId: command.commandId, version: answer.version ?? 0 };
      if (answer?.type !== 'refused') continue;
      if (answer.code !== 'try-again') throw new Error(`${JSON.stringify(order)}: ${answer.detail}`);
      this.toldToTryAgain++;
    }
    throw new Error(`${JSON.stringify(order)} was never acknowledged`);
  }

  leave(): void {
    this.hasLeft = true;
    this.socket?.socket.terminate();
  }

  /** Gives nothing if the socket is closed, or closes first. */
  private ask(message: object): Promise<ServerMessage | undefined> {
    const socket = this.socket?.socket;
    if (!socket || socket.readyState !== socket.OPEN) return Promise.resolve(undefined);
    const id = ++this.sent;
    return new Promise((resolve) => {
      const settle = (answer?: ServerMessage) => {
        socket.off('message', hear).off('close', giveUp);
        resolve(answer);
      };
      const giveUp = () => settle();
      const hear = (frame: Buffer) => {
        const answer = JSON.parse(frame.toString()) as ServerMessage;
        if ('id' in answer && answer.id === id) settle(answer);
      };
      socket
        .on('message', hear)
        .on('close', giveUp)
        .send(JSON.stringify({ id, ...message }));
    });
  }

  private async stayConnected(): Promise<void> {
    for (let attempt = 0; !this.hasLeft; attempt++, await sleep(RETRY_MS)) {
      const node = this.nodes[attempt % this.nodes.length] as string;
      this.socket = await this.person
        .at(node)
        .connect()
        .catch(() => undefined);
      if (!this.socket) continue;
      const watching = await this.ask({ type: 'watch', game: this.game });
      if (watching?.type !== 'ok' || this.hasLeft) this.socket.socket.terminate();
      this.closeCodes.push(await this.socket.closed);
    }
  }
}
