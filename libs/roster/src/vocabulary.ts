// The words by which rosters and sign-up forms name things, without case or accents.
import type { SquadRole } from '@tradecraft/contracts';
import { foldWord } from '@tradecraft/words';
import { inEnglish } from './phrases';

export const plain = (text: string) => foldWord(text).normalize('NFD').replace(/\p{M}/gu, '');

const words = (list: string) => new Set(list.split(/\s+/).map(plain));

export const VOCABULARY = {
  team: words(
    'team teams squad club crew equipe equipes equipo equipos equipa mannschaft mannschaften squadra ploeg druzyna drużyny takım команда команды チーム チーム名 队名',
  ),
  role: words('role roles position rolle funktion fonction poste rol funcion puesto cargo rola ruolo роль'),
  player:
    words(`player member teammate mate partner participant person p spieler spielerin mitglied joueur joueuse
    mitspielerin teilnehmer teilnehmerin membre equipier equipiere coequipier coequipiere participante
    jugador jugadora miembro integrante companero companera jogador giocatore speler gracz oyuncu игрок 選手`),
  players:
    words(`players members teammates mates participants roster lineup people mitglieder mitspieler aufstellung joueurs
    joueuses equipiers coequipiers membres jugadoras participantes companeros companeras jugadores miembros integrantes jogadores giocatori spelers gracze oyuncular игроки メンバー`),
  seat: words(`spymaster spymasters codemaster cluegiver operative guesser agent cocaptain espion espionne
    geheimdienstchef geheimdienstchefin agentin ermittler ermittlerin agente espia`),
  seats: words('operatives guessers agents agenten agentes'),
  captain: words(
    'captain captains capt cpt leader lead kapitan kapitans kapitaen kapitanin kapitaenin capitaine capitan capitana capitao capitano aanvoerder kaptan капитан',
  ),
  substitute: words(
    'substitute sub reserve alternate backup standin ersatz remplacant remplacante suppleant suppleante suplente reserva sustituto sustituta',
  ),
  substitutes: words(
    'substitutes subs reserves alternates backups remplacants remplacantes suppleants suplentes reservas sustitutos',
  ),
  email: words('email emails mail mails courriel courriels mel correo correos почта'),
  name: words(
    'name names called namen heisst nom noms appelle nombre nombres llama nome naam nazwa adı имя название 名前 氏名',
  ),
  handle: words(
    'discord handle handles username usernames nickname nicknames nick ign gamertag alias pseudo pseudos pseudonyme surnom spitzname benutzername apodo usuario telegram',
  ),
  /** These only say more of a handle, as in "Discord tag". */
  handleDetail: words('id ids tag tags user'),
  first: words('first given forename vorname prenom prenoms'),
  last: words('last family surname nachname familienname zuname apellido apellidos'),
  filler:
    words(`s e the your you our of a an is what who which are will be do want to have full address addresses optional
    required if any please enter list provide give choose pick for on in and or all other others additional remaining rest
    each their contact real display preferred field playing de d l du del da do des der la los electronico no number
    le les n et quel quelle quels qui est sont votre vos ton ta autres complet facultatif
    und wie wer ist sind lautet das die dein deine euer eure ihr ihre von vom im nr weitere vollstandiger kontakt
    y el las cual quien quienes como se es son tu su vuestro otros demas completo direccion electronicos contacto opcional`),
};

const ALL_WORDS = new Set(Object.values(VOCABULARY).flatMap((set) => [...set]));
export const isKnownWord = (token: string) => ALL_WORDS.has(token);

const TIME_SENT =
  /^(timestamp|date|time|(start|completion) time|submi(tted|ssion)\b.*|created\b.*|zeitstempel|datum|startzeit|fertigstellungszeit|horodat(eur|age)|heure de (debut|fin)|marca (temporal|de tiempo)|fecha|hora de (inicio|finalizacion))$/;

/** A column by which a form's export is known. */
export const isTimeSent = (heading: string) => TIME_SENT.test(plain(heading));

const ANY_SEAT = words(
  'regular starter either both any titulaire deux importe stammspieler stammspielerin beides egal titular ambos cualquiera',
);

/** Beside these, a plain "Nom" or "Name" is the surname. */
export const asksForGivenName = (heading: string) => /prenom|vorname/.test(plain(heading));

export function roleOf(text: string): SquadRole | undefined {
  const { captain, substitute, player, seat } = VOCABULARY;
  const tokens = inEnglish(plain(text)).match(/\p{L}+/gu) ?? [];
  if (tokens.some((token) => captain.has(token) || token === 'c')) return 'captain';
  if (tokens.some((token) => substitute.has(token) || token === 's')) return 'substitute';
  const isPlayer = (token: string) => player.has(token) || seat.has(token) || ANY_SEAT.has(token);
  return tokens.length === 0 || tokens.some(isPlayer) ? 'player' : undefined;
}
