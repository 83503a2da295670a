export const builder = {
  apart: {
    teamGone: 'a team that has left',
    help: 'Swiss rounds pair these teams only when nothing else is possible. Use it for two teams of one club or household.',
    allow: 'Let {teams} meet',
    choose: 'Choose…',
    keepTeam: 'Keep this team',
    away: 'Away from',
  },
  create: {
    allTeams: 'Teams: all {count, number}',
    someTeams: 'Teams: {count, number} of {total, number}',
    createTournament: 'Create the tournament',
    start: 'Start from',
    newTournament: 'New tournament',
    newTournamentLead: 'You can change all of this until you start the tournament.',
  },
  plan: {
    seedings: {
      rating: 'By rating',
      random: 'At random',
      manual: 'By hand, under Teams',
    },
    stage: 'Stage {number, number}',
    keepApart: '{count, plural, =0 {Keep teams apart} other {Keep teams apart (#)}}',
    none: 'None',
    howPlayed: 'How it is played',
    removeStage: 'Remove this stage',
    addStage: 'Add a stage, such as play-offs',
    onDay: 'On the day',
    seeding: 'Seeding',
    gracePeriod: 'Grace period, in minutes',
    gracePeriodHint: 'A team that isn’t ready by then forfeits.',
    timeCap: 'Time cap, in minutes',
    timeCapHint: 'A match that is still going by then is stopped and scored.',
    teamsMustCheckIn: 'Teams must check in',
    teamsMustCheckInHint: 'Teams that have not checked in are left out when you start.',
    rulesForTournamentOnly: 'Rules for this tournament only',
  },
  preset: {
    swiss: {
      title: 'Swiss night',
      text: 'A few rounds in one evening. Everyone plays every round.',
    },
    season: {
      title: 'Season',
      text: 'A round a week, at times that the teams agree, then play-offs. It runs by itself.',
    },
    knockout: {
      title: 'Knockout',
      text: 'A bracket: one lost match and a team is out.',
    },
  },
  outlook: {
    evenGroups:
      '{teams, number} teams in {groups, number} groups of {most, number} play {rounds, plural, one {# round} other {# rounds}}.',
    unevenGroups:
      '{teams, number} teams in {groups, number} groups of {least, number} or {most, number} play {rounds, plural, one {# round} other {# rounds}}.',
    roundsWithBye:
      '{teams, number} teams play {rounds, plural, one {# round} other {# rounds}}, with a bye in each.',
    rounds: '{teams, number} teams play {rounds, plural, one {# round} other {# rounds}}.',
    bracket:
      '{teams, number} teams play {rounds, plural, one {# round} other {# rounds}}{byes, plural, =0 {} one {, with a bye for the top seed} other {, with # byes for the top seeds}}.',
    twoBrackets:
      '{teams, number} teams play an upper and a lower bracket{byes, plural, =0 {} one {, with a bye for the top seed} other {, with # byes for the top seeds}}.',
    goingOn: '{shape} {count, plural, one {# goes} other {# go}} on to the next stage.',
  },
  schedule: {
    units: {
      minutes: '{count, plural, one {minute} other {minutes}}',
      days: '{count, plural, one {day} other {days}}',
      weeks: '{count, plural, one {week} other {weeks}}',
    },
    zoneHint: 'Times are in the league’s time zone: {zone}.',
    untimedHint: 'Without set times, a round starts when you publish it.',
    roundsHaveSetTimes: 'Rounds have set times',
    firstRound: 'First round',
    thenOneEvery: 'Then one every',
    unit: 'Unit',
  },
  stage: {
    evenLength: 'Best of {games, number}, can be drawn',
    format: 'Format',
    eachMatch: 'Each match',
    rounds: 'Rounds',
    groups: 'Groups',
    goOnFromEach: 'Go on from each group',
    teamsGo: 'Teams that go on',
    teamsMeetTwice: 'Teams meet twice',
    matchForThirdPlace: 'A match for third place',
    replayGrandFinalIf: 'Replay the grand final if the unbeaten team loses it',
    points: 'Points, tie-breaks and name',
    name: 'Name',
    nameStage: 'Name of the stage',
    nameStagePlaceholder: 'Optional',
  },
  table: {
    outcome: {
      win: 'Win',
      draw: 'Draw',
      loss: 'Loss',
      bye: 'Bye',
      forfeit: 'Forfeit',
    },
    tieBreakOrder: 'Tie-breaks, in order',
    tieBreaks: 'Tie-breaks',
    points: 'Points',
  },
  moves: {
    title: 'What saving does to the rounds',
    none: 'No round that is drawn will move.',
    moves: '<b>{round}</b> moves from {before} to <b>{after}</b>.',
    keptMatches:
      '{count, plural, one {Match {matches} stays, as it has begun or has a time of its own.} other {Matches {matches} stay, as they have begun or have times of their own.}}',
    kept: {
      'set-by-hand':
        '<b>{round}</b> keeps {time}, because that was set by hand. To move it, use “Set the time” under Matches.',
      begun: '<b>{round}</b> keeps {time}, because its matches have begun.',
      announced:
        '<b>{round}</b> keeps {time}, because it is published and these settings give it no time to come.',
    },
    noTime: 'no set time',
    ownClock: 'These times are on your own clock.',
  },
  settings: {
    deleteTournament: 'Delete the tournament',
    deleteHelp:
      'Until it starts, a tournament can be removed altogether. A cancelled one stays in the league’s list.',
    deleteQuestion: 'Delete {tournament}?',
    deleteWarning:
      'It disappears from the league, with its settings and entries. The teams stay in the league. This can’t be undone.',
    title: 'Tournament settings',
    runningLead: 'A stage that has begun keeps its format. New rules apply to games dealt from now on.',
    cancelQuestion: 'Cancel {tournament}?',
    saveSettings: 'Save the settings',
    cancelTournament: 'Cancel the tournament',
    cancelTournamentWarning:
      'Games under way are called off and no more are dealt. Results and replays stay. This can’t be undone.',
  },
} as const;
