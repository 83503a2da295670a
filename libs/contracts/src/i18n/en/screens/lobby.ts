export const lobby = {
  invite: {
    title: 'Invite the others',
    link: 'Invite link',
    qr: 'QR code of the invite link',
    scan: 'In the same room? Let them scan this. A name is all they need. To stream the game, <link>make an overlay</link>.',
    onlyHere:
      'This address works on this computer only. For phones, start the server with <code>HOST=0.0.0.0</code> and open the address that it prints.',
  },
  welcome: 'Choose where to sit. If the game is new to you, <link>read the rules</link> first.',
  missing: 'Still needed: {places}.',
  unseated: '{count, plural, one {# person is} other {# people are}} here without a seat.',
  presetEyebrow: 'Lobby · preset board',
  eyebrow: 'Lobby',
  ready: 'Every seat is filled. Anyone at the table can start.',
  start: 'Start the game',
  shuffle: 'Shuffle teams',
  settings: {
    title: 'Settings',
    needSeat: 'Take a seat to change them.',
    players: 'For {count, number} or more players.',
  },
  suggestions: 'Only {count, number} of you? Switch to a way to play that needs no more players.',
  packs: {
    option: '{name} · {size, number} {kind, select, pictures {pictures} other {words}}',
    mix: '{count, plural, =0 {Mix in other packs} other {Mix in other packs (#)}}',
    label: 'Cards',
    browse: 'Browse packs, or bring your own',
  },
} as const;
