import { availableParallelism, cpus } from 'node:os';
import { inspect, parseArgs } from 'node:util';
import { compare } from './comparison';
import { withServices } from './services';

const { values: flags } = parseArgs({
  options: {
    json: { type: 'boolean' },
    rounds: { type: 'string', default: '5' },
  },
});

const figures = await withServices((services) => compare(services, Number(flags.rounds)));
const machine = { processor: cpus()[0]?.model, cores: availableParallelism(), node: process.version };
const report = { ...figures, machine };
console.log(flags.json ? JSON.stringify(report) : inspect(report, { depth: null, breakLength: 120 }));
