const EVERY_MS = { terminal: 100, log: 2000 };

/** Reports on stderr: one line that rewrites itself in a terminal, and an occasional line anywhere else. */
export function progressReporter(): (line: string, isLast?: boolean) => void {
  const { isTTY } = process.stderr;
  let shownAt = 0;
  return (line, isLast = false) => {
    if (!isLast && Date.now() - shownAt < (isTTY ? EVERY_MS.terminal : EVERY_MS.log)) return;
    shownAt = Date.now();
    process.stderr.write(isTTY ? `\r\x1b[K${line}${isLast ? '\n' : ''}` : `${line}\n`);
  };
}
