// initdb takes seconds in WebAssembly, so the build runs it, and a first start only unpacks what it made.
import { zipSync } from 'fflate';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

async function zipNewDatabase() {
  const { PGlite } = await import('@electric-sql/pglite');
  // initdb would store this machine's zone.
  process.env.TZ = 'UTC';
  const folder = fs.mkdtempSync(join(tmpdir(), 'tradecraft-'));
  try {
    await (await PGlite.create(folder)).close();
    const entries = fs
      .readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .sort()
      .map((path) => {
        const [name, source] = [path.replaceAll('\\', '/'), join(folder, path)];
        return fs.statSync(source).isDirectory()
          ? [`${name}/`, new Uint8Array()]
          : [name, fs.readFileSync(source)];
      });
    return zipSync(Object.fromEntries(entries));
  } finally {
    fs.rmSync(folder, { recursive: true, force: true });
  }
}

/** @param {string} target */
export async function writeEmptyDatabase(target) {
  const { version } = JSON.parse(fs.readFileSync('node_modules/@electric-sql/pglite/package.json', 'utf8'));
  const cached = `node_modules/.cache/empty-database-${version}.zip`;
  if (!fs.existsSync(cached)) {
    fs.mkdirSync(dirname(cached), { recursive: true });
    fs.writeFileSync(`${cached}.${process.pid}`, await zipNewDatabase());
    fs.renameSync(`${cached}.${process.pid}`, cached);
  }
  fs.cpSync(cached, target);
}
