// Preloaded into the database process: adds a byte to SYNC_TALLY for each fsync that reaches the operating system.
import fs from 'node:fs';

const { fsyncSync } = fs;
fs.fsyncSync = (descriptor) => {
  fsyncSync(descriptor);
  fs.appendFileSync(process.env.SYNC_TALLY, '.');
};
