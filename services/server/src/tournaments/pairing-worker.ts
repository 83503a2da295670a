// The entry of a worker thread: see pairer.ts.
import { pairSwiss, type SwissField } from '@tradecraft/competition';
import { parentPort, workerData } from 'node:worker_threads';

parentPort?.postMessage(pairSwiss(workerData as SwissField));
