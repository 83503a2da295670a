import { Counter, Gauge, Histogram } from 'prom-client';

const buckets = [0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5];

export const requestSeconds = new Histogram({
  name: 'tradecraft_http_request_seconds',
  help: 'Time to answer an API request',
  labelNames: ['method', 'route', 'status'],
  buckets,
});

export const commandSeconds = new Histogram({
  name: 'tradecraft_socket_command_seconds',
  help: 'Time from a command on a socket to its commit',
  buckets,
});

export const gamesInMemory = new Gauge({
  name: 'tradecraft_games_in_memory',
  help: 'Games whose state this node keeps folded',
});

export const slowSocketsDropped = new Counter({
  name: 'tradecraft_slow_sockets_dropped_total',
  help: 'Sockets that were dropped because they did not read what they were sent',
});
