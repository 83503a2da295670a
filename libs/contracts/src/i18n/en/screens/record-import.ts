export const recordImport = {
  title: 'Import games',
  lead: 'Each record is played through the turn rules. Good ones load even when others are rejected, and none loads twice. Imported games are public, marked as imported and never rated.',
  staffOnly: 'This is for the site’s staff',
  staffOnlyText:
    'Its admins, organisers and moderators can import games. A role in one league is not enough.',
  signIn: 'Sign in',
  file: 'File of records',
  fileHint:
    'JSON with a record a line, as Tradecraft exports it. Up to {megabytes} MB and {records, number} games.',
  guess: 'Find out from the file',
  encodingHint:
    'Exports are UTF-8. Choose before you pick the file, since an imported game stays as it was read.',
  tooLarge: '{file} is over {megabytes} MB. Split it, or use “tradecraft games import”.',
  cutShort: 'The import was cut short. Choose the file again: games that did load are not doubled.',
  sending: 'Sending the file',
  progress: 'Checked {done, number} of {total, plural, one {# record} other {# records}}',
  outcome:
    '<b>Imported {imported, plural, one {# game} other {# games}}.</b>{duplicates, plural, =0 {} one { # was here already.} other { # were here already.}}{rejected, plural, =0 {} one { # record was rejected.} other { # records were rejected.}} The file was read as {encoding}.',
  replay: 'Replay it',
  seeGames: 'See the games',
  rejected: 'Rejected records',
  mend: 'Mend them and import the whole file again.',
  mendFirst: 'Mend them and import the whole file again. Only the first {count, number} are listed.',
  line: 'Line',
  move: 'Move',
  problem: 'Problem',
} as const;
