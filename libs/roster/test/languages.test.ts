import { readRoster } from '../src';

const MARKS = { captain: '*', player: '', substitute: '?' };

async function read(text: string) {
  const { teams, problems } = await readRoster(text);
  const players = teams.flatMap((team) => team.players.map((player) => ({ ...player, team: team.name })));
  return {
    problems,
    players: players.map(
      ({ team, name, role, email }) => `${team}: ${name}${MARKS[role]}${email ? ` <${email}>` : ''}`,
    ),
  };
}

const MEANT = { problems: [], players: ['Lynx: Ina Voss* <i@x.org>', 'Lynx: Joe Tan', 'Lynx: Kai Roy?'] };

test.each([
  ['Équipe;Prénom;Nom;Adresse e-mail;Rôle', 'Capitaine', 'Maître-espion', 'Remplaçante'],
  [
    'Nom de l’équipe;Prénom;Nom de famille;Adresse électronique;Fonction',
    'Cheffe d’équipe',
    'Titulaire',
    'Suppléant·e',
  ],
  ['Mannschaft;Vorname;Name;E-Mail-Adresse;Funktion', 'Kapitänin', 'Geheimdienstchef', 'Ersatzspieler'],
  [
    'Name des Teams;Vorname;Familienname;E-Mail;Rolle',
    'Mannschaftsführer',
    'Vizekapitän',
    'Auswechselspielerin',
  ],
  ['Equipo;Nombre;Apellidos;Correo electrónico;Función', 'Capitana', 'Jefe de espías', 'Reserva'],
  [
    'Nombre del equipo;Nombre;Primer apellido;Dirección de correo electrónico;Rol',
    'Capitán/a',
    'Titular',
    'Sustituto',
  ],
])('one row a player, under %s', async (headings, captain, player, substitute) => {
  const rows = [`Lynx;Joe;Tan;;${player}`, `Lynx;Ina;Voss;i@x.org;${captain}`, `Lynx;Kai;Roy;;${substitute}`];
  const { players, problems } = await read([headings, ...rows].join('\n'));
  expect({ players: players.sort(), problems }).toEqual(MEANT);
});

test.each([
  'Quel est le nom de votre équipe ?;Capitaine (nom et prénom);Courriel du capitaine;Joueur·se n°2;Remplaçant(e)',
  'Nom d’équipe;Nom et prénom du capitaine;Mél du capitaine;2e joueur;Remplaçant (facultatif)',
  'Wie heißt euer Team?;Teamkapitän*in;E-Mail des Kapitäns;Spieler:in 2;Ersatzspieler/-in',
  'Teamname;Vor- und Nachname des Kapitäns;E-Mail-Adresse;Zweiter Spieler;Ersatz, falls vorhanden',
  '¿Cómo se llama tu equipo?;Nombre y apellidos del capitán;Correo del capitán;Jugador/a 2;Suplente (opcional)',
  'Equipo;Capitana;Correo;2.º integrante;Reserva',
])('one row a team, under %s', async (headings) => {
  expect(await read(`${headings}\nLynx;Ina Voss;i@x.org;Joe Tan;Kai Roy`)).toEqual(MEANT);
});

test.each([
  'Équipe;Nombre de joueurs;Membres de l’équipe, séparés par des virgules;Remplaçant\nLynx;3;Ina (capitaine), Joe et Kai (remplaçant);aucun',
  'Team;Anzahl;Spieler*innen (eine pro Zeile);Ersatz\nLynx;3;"Ina (Kapitänin)\nJoe\nKai (Ersatz)";niemand',
  'Equipo;N.º de jugadores;Jugadores/as;Suplente\nLynx;3;Ina (capitana), Joe y Kai (suplente);nadie',
])('a list of names, in %j', async (text) => {
  expect(await read(text)).toEqual({ problems: [], players: ['Lynx: Ina*', 'Lynx: Joe', 'Lynx: Kai?'] });
});

test.each([
  ['Équipe;Nom;Prénom\nLynx;Voss;Ina\nLynx;Tan;Joe', 'Joe Tan'],
  ['Team;Name;Vorname\nLynx;Ina Voss;Ina\nLynx;Joe Tan;Joe', 'Joe Tan'],
  ['Equipo;Jugador\nLynx;Ina Voss\nLynx;Joe Ramón y Tan', 'Joe Ramón y Tan'],
  ['Equipo;Nombre;Apellido 1;Apellido 2\nLynx;Ina;Voss;Gil\nLynx;Joe;Tan;Paz', 'Joe Tan'],
])('given names and surnames are told apart in %j', async (text, second) => {
  expect(await read(text)).toEqual({ problems: [], players: ['Lynx: Ina Voss', `Lynx: ${second}`] });
});

test('a tick is read as a spreadsheet in that language writes it', async () => {
  const { players } = await read('Team;Spieler;Kapitän\nLynx;Joe;FALSCH\nLynx;Ina;WAHR');
  expect(players).toContain('Lynx: Ina*');
});
