import { spawn, type ChildProcess, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, rmSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export interface LocalService {
  url: string;
  /** Ends the server at once, with no chance to save anything. */
  crash(): Promise<void>;
  /** Starts it again on the same port and folder, after a clean shutdown if it is still running. */
  restart(): Promise<void>;
  /** Ends it for good, and removes its folder. */
  stop(): Promise<void>;
}

interface Recipe {
  url: string;
  folder: string;
  program: string;
  args: string[];
  spawnOptions?: SpawnOptions;
  readyLine: RegExp;
  crashSignal: NodeJS.Signals;
}

export function findProgram(name: string, preferredFolders: string[] = []): string | undefined {
  const folders = [...preferredFolders, ...(process.env.PATH ?? '').split(delimiter)];
  return folders.map((folder) => join(folder, name)).find((path) => existsSync(path));
}

function untilReady(child: ChildProcess, { program, readyLine }: Recipe): Promise<void> {
  return new Promise((resolve, reject) => {
    let output = '';
    const read = (chunk: Buffer) => {
      output = (output + chunk.toString()).slice(-4000);
      if (readyLine.test(output)) resolve();
    };
    child.stdout?.on('data', read);
    child.stderr?.on('data', read);
    child.on('error', reject).on('close', () => reject(new Error(`${program} did not start:\n${output}`)));
  });
}

export async function runService(recipe: Recipe): Promise<LocalService> {
  const { url, folder, program, args, spawnOptions, crashSignal } = recipe;
  let child: ChildProcess;

  async function start() {
    child = spawn(program, args, { ...spawnOptions, cwd: folder, stdio: ['ignore', 'pipe', 'pipe'] });
    await untilReady(child, recipe);
  }

  async function end(signal: NodeJS.Signals) {
    if (child.kill(signal)) await once(child, 'exit');
  }

  const abandon = () => void child.kill(crashSignal);
  async function stop() {
    process.off('exit', abandon);
    await end(crashSignal);
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  }

  process.on('exit', abandon);
  try {
    await start();
  } catch (error) {
    await stop();
    throw error;
  }
  return { url, stop, crash: () => end(crashSignal), restart: () => end('SIGINT').then(start) };
}
