// The entry of a worker thread: see pairer.ts.
import { pairField, type PairingJob } from '@tradecraft/competition';
import { parentPort, workerData } from 'node:worker_threads';

parentPort?.postMessage(pairField(workerData as PairingJob));
