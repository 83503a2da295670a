import { sql, type Kysely, type Migration } from 'kysely';

/** The sentences that the log used to store, by the key that replaces each. `{#name}` is a number. */
const SENTENCES = {
  'pair-allowed': 'Allowed “{clue}” with “{word}”',
  'pair-banned': 'Banned “{clue}” with “{word}”',
  'pair-removed': 'Removed the precedent on “{clue}” with “{word}”',
  chatLineHidden: 'Hid a chat line',
  nameHidden: 'Hid a name',
  nameRestored: 'Allowed a hidden name again',
  leagueRoleGranted: "Granted the league's {role} role",
  leagueRoleRevoked: "Revoked the league's {role} role",
  siteRoleGranted: 'Granted the {role} role',
  siteRoleRevoked: 'Revoked the {role} role',
  signInLinkIssued: 'Issued a sign-in link',
  resetLinkIssued: 'Issued a password-reset link',
  suspended: 'Suspended a person',
  suspendedFor: 'Suspended a person for {#days} days?',
  suspensionLifted: 'Lifted a suspension',
  personErased: 'Erased personal data',
  rebuildStarted: 'Started a rebuild',
  backupDownloaded: 'Downloaded a backup',
  signUpsOpened: 'Opened sign-ups',
  signUpsClosed: 'Closed sign-ups',
  signUpApproved: 'Approved the sign-up of {team}',
  signUpDeclined: 'Declined the sign-up of {team}',
  teamAdded: 'Added the team {team}',
  teamRenamed: 'Renamed a team to {team}',
  teamRemoved: 'Removed a team',
  playerAdded: 'Added a player to {team}',
  playerTransferred: 'Transferred a player from {team}',
  playerChanged: 'Changed a player of {team}',
  playerRemoved: 'Removed a player from {team}',
  claimLinkIssued: 'Issued a claim link',
  claimLinkRevoked: 'Revoked a claim link',
  claimLinksIssued: 'Issued claim links: {#count}',
  rosterImported: 'Imported a roster',
  leagueFounded: 'Founded {league}',
  leagueChanged: "Changed the league's settings: {settings}",
};

/** Each of these followed a tournament's name and a colon. */
const IN_A_TOURNAMENT = {
  tournamentPlanned: 'Planned the tournament',
  tournamentChanged: 'Changed its settings: {settings}',
  tournamentCancelled: 'Cancelled the tournament',
  gameGiven: 'Gave a game of match {#match} to {team}',
  matchGameVoided: 'Voided a game of match {#match}',
  resultEntered: 'Entered the result of match {#match}',
  forfeitRecorded: 'Recorded a forfeit of match {#match} by {teams}',
  matchReopened: 'Reopened match {#match}',
  teamsEntered: 'Entered {#count} teams',
  teamEntered: 'Entered {team}',
  seedsOrdered: 'Ordered the seeds',
  checkedIn: 'Checked {team} in',
  checkedOut: 'Checked {team} out',
  withdrew: 'Withdrew {team}',
  stageStarted: 'Started stage {#stage}',
  roundPaired: 'Paired round {#round}',
  teamsSwapped: 'Swapped {teams}',
  roundPublished: 'Published round {#round} of stage {#stage}',
  roundMoved: 'Moved round {#round} of stage {#stage}',
  matchMoved: 'Moved match {#match}',
  timeProposed: 'Proposed a time for match {#match}',
  timeAccepted: 'Accepted a time for match {#match}',
  timeDeclined: 'Declined a time for match {#match}',
  voiceLinkChanged: 'Changed the voice link of match {#match}',
  timeCalled: 'Called time on match {#match}',
  gameOrdered: 'Ordered a new game in match {#match}',
  chose: 'Chose to {choice} the matches that followed match {#match}',
};

const patternsOf = (sentences: Record<string, string>, lead = '') =>
  Object.entries(sentences).map(([key, sentence]) => {
    const source = (lead + sentence).replace(/\{#(\w+)\}/g, '(?<$1>\\d+)').replace(/\{(\w+)\}/g, '(?<$1>.+)');
    return { key: `audit.${key}`, sentence, pattern: new RegExp(`^${source}$`) };
  });

const PLAIN = patternsOf(SENTENCES);
const NAMED = patternsOf(IN_A_TOURNAMENT, '{tournament}: ');

function paramOf(sentence: string, name: string, text: string): unknown {
  if (name === 'settings') return text.split(', ').map((setting) => ({ key: `audit.setting.${setting}` }));
  return sentence.includes(`{#${name}}`) ? Number(text) : text;
}

/** Undefined for a sentence that none of these matches. */
export function messageFrom(summary: string, isOfTournament: boolean): object | undefined {
  for (const { key, sentence, pattern } of isOfTournament ? NAMED : PLAIN) {
    const match = pattern.exec(summary);
    if (!match) continue;
    const { tournament, ...found } = match.groups ?? {};
    const params = Object.entries(found).map(
      ([name, text]) => [name, paramOf(sentence, name, text)] as const,
    );
    const done = { key, params: Object.fromEntries(params) };
    return isOfTournament ? { key: 'audit.inTournament', params: { tournament, done } } : done;
  }
  return undefined;
}

/** What matches nothing is kept word for word. So are the rows copied from games, until their projection is rebuilt. */
export const summariesToMessages: Migration = {
  async up(db: Kysely<unknown>) {
    const { rows } = await sql<{ id: string; summary: string; tournament: string | null }>`
      select id, summary, tournament from audit_entries where position is null`.execute(db);
    const converted = rows.map(({ id, summary, tournament }) => ({
      id,
      said: messageFrom(summary, tournament !== null),
    }));
    await sql`
      alter table audit_entries alter summary type json
      using json_build_object('key', 'verbatim', 'params', json_build_object('text', summary))`.execute(db);
    await sql`
      update audit_entries set summary = said
      from json_to_recordset(${JSON.stringify(converted)}) as converted (id uuid, said json)
      where converted.id = audit_entries.id and said is not null`.execute(db);
  },
};
