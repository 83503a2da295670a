import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;
const NOTICE_FILE = /^(licen[cs]e|copying|notice)/i;
/** These ask at most that their notice goes with the copy. */
const PERMISSIVE = /^(MIT|MIT-0|ISC|0BSD|BSD-[23]-Clause|Apache-2\.0|BlueOak-1\.0\.0|BSL-1\.0)$/;

/** @param {string} folder */
function noticeOf(folder) {
  const read = (/** @type {string} */ file) => readFileSync(join(folder, file), 'utf8').trim();
  const { name, version, licenses, license = licenses?.[0]?.type } = JSON.parse(read('package.json'));
  if (
    !String(license)
      .split(' AND ')
      .every((each) => PERMISSIVE.test(each))
  )
    throw new Error(`${name} is under ${license}. Add it to UNBUNDLED in infra/build/server.mjs.`);

  const files = readdirSync(folder);
  const notices = files.filter((file) => NOTICE_FILE.test(file));
  // A few have theirs only at the end of the README.
  const sources = notices.length > 0 ? notices : files.filter((file) => /^readme\.md$/i.test(file));
  return [`==== ${name} ${version} (${license}) ====`, ...sources.map(read)].join('\n\n');
}

/**
 * The licence of every package that has code in a bundle.
 * @param {import('esbuild').Metafile} metafile
 */
export function noticesFor({ outputs }) {
  const files = Object.values(outputs).flatMap(({ inputs }) => Object.keys(inputs));
  const folders = new Set(files.flatMap((file) => PACKAGE_FOLDER.exec(file)?.[0] ?? []));
  return `${[...folders].sort().map(noticeOf).join('\n\n')}\n`;
}
