import { Controller } from '@nestjs/common';
import { collectDefaultMetrics, Gauge, register } from 'prom-client';
import { type Call, Route } from '../platform/route';
import { Traffic } from '../platform/traffic';
import { Status } from './status';

const gauge = (name: string, help: string, ...labelNames: string[]) =>
  new Gauge({ name: `tradecraft_${name}`, help, labelNames });

const sockets = gauge('sockets', 'Open sockets on this node');
const databaseUp = gauge('database_up', '1 if Postgres answers');
const databaseWritable = gauge('database_writable', '1 if Postgres stores moves');
const queueUp = gauge('queue_up', '1 if the job queue answers');
const events = gauge('events', 'Events in the log');
const failedJobs = gauge('failed_jobs', 'Failed jobs that are kept');
const lag = gauge('follower_lag_events', 'Events that a follower has yet to handle', 'follower');
const halted = gauge(
  'follower_halted',
  '1 if a follower has stopped at an event, if only for one stream',
  'follower',
);
const held = gauge(
  'follower_held_streams',
  'Streams that a reactor holds behind an event that failed',
  'follower',
);
const frozen = gauge('follower_frozen', '1 while a frozen worker holds a projection', 'follower');
const rebuilding = gauge('follower_rebuilding', '1 while a projection is being rebuilt', 'follower');
const tasks = gauge('tasks', 'Tasks that are scheduled, and those of them that are due or failing', 'state');

@Controller()
export class MetricsController {
  constructor(
    private readonly status: Status,
    private readonly traffic: Traffic,
  ) {
    collectDefaultMetrics({ eventLoopMonitoringPrecision: 1000 });
  }

  @Route('GET /metrics')
  async read({ response }: Call<'GET /metrics'>) {
    const status = await this.status.read().catch(() => undefined);
    sockets.set(this.traffic.sockets);
    databaseUp.set(status ? 1 : 0);
    databaseWritable.set(status && !status.databaseFault ? 1 : 0);
    if (status) {
      events.set(status.events);
      queueUp.set(status.failedJobs ? 1 : 0);
      failedJobs.set(status.failedJobs?.length ?? 0);
      for (const state of ['scheduled', 'due', 'failing'] as const) tasks.set({ state }, status.tasks[state]);
      for (const follower of status.followers) {
        lag.set({ follower: follower.name }, follower.lag);
        halted.set({ follower: follower.name }, follower.halt ? 1 : 0);
        held.set({ follower: follower.name }, follower.heldStreams);
        frozen.set({ follower: follower.name }, follower.frozen ? 1 : 0);
        rebuilding.set({ follower: follower.name }, follower.rebuild ? 1 : 0);
      }
    }
    response.type(register.contentType).send(await register.metrics());
  }
}
