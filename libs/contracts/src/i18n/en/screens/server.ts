export const server = {
  title: 'Server',
  stale: '{problem} These figures are from {time}.',
  number: '{value, number}',
  figures: { connections: 'Connections', events: 'Events', database: 'Database', queue: 'Job queue' },
  store: { embedded: 'Embedded', postgres: 'Postgres', redis: 'Redis' },
  alerts: {
    database: {
      'disk-full':
        '<b>The database’s disk is full, so no move can be saved.</b> Free some space on it, and games go on by themselves.',
      'read-only':
        '<b>The database is read-only, so no move can be saved.</b> Make it writable, and games go on by themselves.',
      'no-connections':
        '<b>The database has no connection to spare, so moves may not be saved.</b> Raise its limit, or stop other programs that use it.',
      refusing:
        '<b>The database refuses to save moves.</b> Games go on by themselves once the cause below is fixed.',
    },
    frozen:
      '<b>A worker has frozen while updating “{name}”.</b> Within 20 seconds another worker can take over. Restart the frozen one.',
    halted:
      '<b>“{name}” has halted at event {position, number}.</b> It skips nothing, and goes on by itself once the cause is fixed.',
    rebuildHalted:
      '<b>The rebuild of “{name}” has halted at event {position, number}.</b> People still see the old data. It goes on by itself once the cause is fixed.',
    held: '<b>“{name}” is stuck on {count, plural, one {# game or tournament} other {# games or tournaments}}.</b> The others go on. It skips nothing, and keeps trying.',
    tasks:
      '<b>{count, plural, one {# task is} other {# tasks are}} failing.</b> The causes are under Tasks, below.',
    noWorker:
      '<b>No worker is running.</b> Games go on, but lists, ratings, bots and tournaments wait for one. Start it with {command}.',
    queueAway:
      '<b>The job queue does not answer.</b> Games go on. Lists and tasks follow about a second later than usual.',
  },
  held: {
    where:
      '{stream}: failed {attempts, plural, one {once} other {# times}}, with {events, plural, one {# event} other {# events}} waiting',
    retry: 'Try them again now',
  },
  retrying: 'Trying again. This page will show the result.',
  followers: {
    title: 'Background work',
    allCurrent: 'Lists, ratings and tournaments are up to date.',
    troubled: 'What is not up to date',
    all: 'Projections and reactors',
    lead: 'They follow the event log to keep lists and tournaments up to date. Lag is the number of events still to handle.',
    name: 'Name',
    state: 'State',
    lag: 'Lag',
    states: {
      halted: 'Halted',
      held: 'Partly stuck',
      rebuilding: 'Rebuilding',
      behind: 'Behind',
      current: 'Current',
    },
  },
  rebuild: {
    button: 'Rebuild',
    question: 'Rebuild every projection?',
    explanation:
      'Lists, the archive, the moderation desk and the leaderboards are made again from the event log. People see the present ones until the new ones are complete, and games go on.',
    confirm: 'Start the rebuild',
    started: 'The rebuild has started.',
    progress: 'Rebuilding “{name}”: {position, number} of {head, plural, one {# event} other {# events}}',
  },
  processes: {
    title: 'Processes',
    process: 'Process',
    started: 'Started',
    sockets: 'Connections',
    memory: 'Memory',
    role: { all: 'API and worker', api: 'API', worker: 'Worker' },
    where: '{version} on {host}',
    megabytes: '{value, number}\u00a0MB',
  },
  tasks: {
    title: 'Tasks',
    lead: 'Work that is set for later, such as a match’s deadline. {scheduled, plural, =0 {No task is} one {# task is} other {# tasks are}} scheduled. {failing, plural, =0 {None is failing.} one {# is failing, and is tried again by itself.} other {# are failing, and are tried again by themselves.}}',
    attempts: 'Tried {attempts, plural, one {once} other {# times}}. Next try: {time}',
    retry: 'Try again now',
  },
  jobs: {
    title: 'Failed jobs',
    job: 'Job',
    cause: 'Cause',
    none: 'No job has failed.',
    unknown: 'Unknown until the job queue answers.',
    lead: 'Their work is tried again by itself, so only a cause that keeps coming back needs you.',
    leadOfMany:
      'The latest {shown, number} of {count, number}. Their work is tried again by itself, so only a cause that keeps coming back needs you.',
    clear: 'Clear the list',
  },
  commands: {
    installed: 'tradecraft',
    inCheckout: 'npm run cli --',
    worker: 'tradecraft serve --role worker',
    load: {
      embedded: 'DATA_DIR=restored tradecraft restore FILE',
      postgres: 'DATABASE_URL=postgres://…/restored tradecraft restore FILE',
    },
    start: {
      embedded: 'DATA_DIR=restored tradecraft serve',
      postgres: 'DATABASE_URL=postgres://…/restored tradecraft serve',
    },
  },
  backup: {
    title: 'Backup',
    lead: 'One file with everything, taken while games go on. It holds sessions and the key of every game, so keep it private.',
    download: 'Download a backup',
    saved: 'The backup is in your downloads.',
    toRestore: 'To restore it',
    stop: 'Stop the server. A backup loads only into an empty database, so nothing is written over.',
    load: { embedded: 'Load the file into a new folder:', postgres: 'Load the file into a new database:' },
    start: { embedded: 'Start the server on that folder:', postgres: 'Start the server on that database:' },
    moving:
      'The same file moves everything to another computer, with Postgres or without. In a checkout, write {inCheckout} for {installed}.',
  },
} as const;
