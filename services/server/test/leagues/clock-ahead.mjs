// Loaded into a server before its own code: `Date.now` is ahead by whatever the file says, read again at each SIGUSR2.
import { readFileSync, writeFileSync } from 'node:fs';

const file = process.env.MOVED_CLOCK_FILE;
const realNow = Date.now;
let ahead = Number(readFileSync(file, 'utf8'));
Date.now = () => realNow() + ahead;

process.on('SIGUSR2', () => {
  ahead = Number(readFileSync(file, 'utf8'));
  writeFileSync(`${file}.seen`, String(ahead));
});
