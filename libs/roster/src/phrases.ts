// French, German and Spanish that can't be read word by word, put into the English that we know. It has no accents.
const ORDINALS = [
  'premiere?|erste[rs]?|primer[oa]?',
  'deuxieme|seconde?|zweite[rs]?|segund[oa]',
  'troisieme|dritte[rs]?|tercer[oa]?',
  'quatrieme|vierte[rs]?|cuart[oa]',
  'cinquieme|funfte[rs]?|quint[oa]',
  'sixieme|sechste[rs]?|sext[oa]',
];
const PERSON =
  '(?=joueu|membre|coequipi|remplac|spieler|mitglied|ersatz|jugador|miembro|integrante|suplente)';

const PHRASES: [phrase: RegExp, english: string][] = [
  // How to answer a form's question.
  [
    /(?<=\S.*)\b(une? (nom )?par ligne|separe|y compris|hors |sauf |sans l|eine?[rn]? (name )?(pro|je) zeile|(durch|mit) komma|ohne |ausser |inkl|un[oa]? (nombre )?por linea|sin (contar|incluir)|incluid|excepto|(falls|wenn) vorhanden|le cas echeant).*/,
    '',
  ],
  // Words for both genders: Spieler*innen, joueur·euse, jugador/a.
  [/\b(\p{L}*(?:spieler|teilnehmer))[ *:_/(-]*innen\b/u, 'players'],
  [/(?<=joueurs?|equipiers?|ants?)[·./-](?:euse|se|ere|e)(s?)\b/, '$1'],
  [/(?<=\p{L})\/as\b/u, ''],
  [
    /\b(vor-? ?(name)? ?(und|&|\/|,) ?nachname|nachname ?(und|&|\/|,) ?vorname|nombres? y apellidos?|apellidos?( y|,) nombres?|(nom|prenom)s? ?(et|&|\/|,|-| ) ?(nom|prenom)s?)\b/,
    'name',
  ],
  [/\b(nom de famille|primer apellido|apellido (paterno|1))\b/, 'surname'],
  // Only one surname is read.
  [/\bapellido 2\b/, 'segundo apellido'],
  [/\bnombre de pila\b/, 'forename'],
  [/\b(nom d.utilisateur|nombre de usuario|discord-?name)\b/, 'username'],
  [/\b(adresse|courrier) electronique\b/, 'email'],
  [/\b(vice|co|vize|sub|stellv\p{L}*\.?).?(capitaine|capitana?|kapitae?n(in)?)\b/u, 'cocaptain'],
  [
    /\b(cheff?e? d.equipe|jef[ea] de(l)? equipo|(team|mannschafts|spiel)(fue?hrer|leiter|chef)(in)?)\b/,
    'captain',
  ],
  [/\b(maitre(sse)?s?.espion(ne)?s?|(jef[ea]|maestr[oa]) (de )?espias?)\b/, 'spymaster'],
  [/\b(ersatz|auswechsel|reserve)(spieler(in)?|mann|frau)\b/, 'substitute'],
  [/\b(team|mannschafts|spieler|kapitans|kontakt)(?=mitglied|kapitae?n|name|e-?mail)/, '$1 '],
  [/(?<=\d)\.?(er|re|ere|e|eme|o|a|do|ro|to)\b/, ''],
  ...ORDINALS.map((words, index): [RegExp, string] => [
    new RegExp(`\\b(${words}) ${PERSON}`),
    `${index + 1} `,
  ]),
];

export const inEnglish = (plainText: string): string =>
  PHRASES.reduce((text, [phrase, english]) => text.replace(phrase, english), plainText);
