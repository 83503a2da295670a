// The words by which rosters and sign-up forms name things, without case or accents.
import type { SquadRole } from '@tradecraft/contracts';
import { foldWord } from '@tradecraft/words';

export const plain = (text: string) => foldWord(text).normalize('NFD').replace(/\p{M}/gu, '');

const words = (list: string) => new Set(list.split(/\s+/).map(plain));

export const VOCABULARY = {
  team: words(
    'team teams squad club crew equipe equipo equipa mannschaft squadra ploeg druzyna drużyny takım команда команды チーム チーム名 队名',
  ),
  role: words('role roles position rolle rol rola ruolo роль'),
  player:
    words(`player member teammate mate partner participant person p spieler spielerin mitglied joueur joueuse
    membre jugador jugadora miembro jogador giocatore speler gracz oyuncu игрок 選手`),
  players:
    words(`players members teammates mates participants roster lineup people mitglieder mitspieler joueurs
    membres jugadores miembros integrantes jogadores giocatori spelers gracze oyuncular игроки メンバー`),
  seat: words('spymaster spymasters codemaster cluegiver operative guesser agent cocaptain'),
  seats: words('operatives guessers agents'),
  captain: words(
    'captain captains capt cpt leader lead kapitan capitaine capitan capitao capitano aanvoerder kaptan капитан',
  ),
  substitute: words('substitute sub reserve alternate backup standin ersatz remplacant suplente'),
  substitutes: words('substitutes subs reserves alternates backups remplacants suplentes'),
  email: words('email emails mail courriel correo почта'),
  name: words('name names called nom nombre nome naam nazwa adı имя название 名前 氏名'),
  handle: words(
    'discord handle handles username usernames nickname nicknames nick ign gamertag alias pseudo telegram',
  ),
  /** These only say more of a handle, as in "Discord tag". */
  handleDetail: words('id ids tag tags user'),
  first: words('first given forename vorname prenom'),
  last: words('last family surname nachname apellido apellidos'),
  filler:
    words(`s e the your you our of a an is what who which are will be do want to have full address addresses optional
    required if any please enter list provide give choose pick for on in and or all other others additional remaining rest
    each their contact real display preferred field playing de d l du del da do des der la los electronico no number`),
};

const ALL_WORDS = new Set(Object.values(VOCABULARY).flatMap((set) => [...set]));
export const isKnownWord = (token: string) => ALL_WORDS.has(token);

const TIME_SENT =
  /^(timestamp|date|time|(start|completion) time|submi(tted|ssion)\b.*|created\b.*|zeitstempel|horodateur|marca temporal)$/;

/** A column by which a form's export is known. */
export const isTimeSent = (heading: string) => TIME_SENT.test(plain(heading));

export function roleOf(text: string): SquadRole | undefined {
  const { captain, substitute, player, seat } = VOCABULARY;
  const tokens = plain(text).match(/\p{L}+/gu) ?? [];
  if (tokens.some((token) => captain.has(token) || token === 'c')) return 'captain';
  if (tokens.some((token) => substitute.has(token) || token === 's')) return 'substitute';
  const isPlayer = (token: string) =>
    player.has(token) || seat.has(token) || ['regular', 'starter', 'either', 'both', 'any'].includes(token);
  return tokens.length === 0 || tokens.some(isPlayer) ? 'player' : undefined;
}
