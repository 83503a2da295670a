// How people write names, and the lack of one, in a cell.
const NOTHING = /^(#?n\/a|n\.a\.?|none|null|tb[adc]|[-–—?./]+)$/i;
const REFUSAL =
  /^(na|nan|no|nope|nil|non|nein|x|0|false|nobody|no.?one|not (yet|applicable|sure|needed|known)( yet)?|(none|no subs?|no substitutes?)( yet| for now)?|no,? thanks|unknown|anonymous|keine?r?( ersatz.*)?|niemand|k\.\s?a|noch offen|aucune?|personne|néant|pas (de .*|encore)|à (définir|confirmer)|ningun[oa]|nadie|no (hay|tenemos).*|por (confirmar|definir)|(we )?(don.t|do not) have .*)[.!]?$/i;
/** These are given names too. */
const NAMESAKES = new Set(['Na', 'Nan', 'Nil']);
const NAME_WITH_EMAIL = /^(.+?)(?: ?[<(]| ?[-–:,] | )([^\s<>(),]+@[^\s<>(),]+)[>)]?$/;
const NAME_WITH_ROLE =
  /^(.+?) ?\((c|capt?\.?|captain|capitaine|capit[aá]na?|kapitän(?:in)?|sub|substitute|reserv[ea]|rempla[çc]ante?|ersatz(?:spieler(?:in)?)?|suplente)\)$/i;
const LIST_MARK = /^(?:[-–*•·] ?|\d{1,2}[.)] ?)(?=\S)/;
/** A comma between brackets is no separator. */
const SEPARATOR = /\n|[,;，、；،](?![^()]*\))| (?:[&+/|]|and|und|et) /i;
/** Spanish Y also joins two surnames, so it counts only before the last name of a list on one line. */
const LAST_Y = /^([^\n]+) y (?=[^,;\n]+$)/;

export const TICK = /^(y|yes|x|true|1|j|ja|wahr|o|oui|vrai|verdadero|s[ií]|✓|✔|c|captain|sub)$/i;
export const NO_TICK = /^(n|no|false|0|nein|falsch|non|faux|falso|-|)$/i;

/** `isOptional` is for a form's field, which people answer with "no". A row of its own for "No" means a person. */
export const meansNobody = (text: string, isOptional: boolean): boolean =>
  NOTHING.test(text) || text === 'NA' || (isOptional && REFUSAL.test(text) && !NAMESAKES.has(text));

export const isEmail = (text: string): boolean => /^\S+@\S+\.\S+$/.test(text);

export function listIn(cell: string): string[] {
  if (NOTHING.test(cell)) return [cell];
  const parts = cell
    .replace(LAST_Y, '$1, ')
    .split(SEPARATOR)
    .map((part) =>
      part
        .trim()
        .replace(LIST_MARK, '')
        .replace(/^(and|&) /, ''),
    );
  const filled = parts.filter(Boolean);
  // With a line each, "Ash, Ada" and "Ada, ada@example.org" are one person.
  const lines = cell.split('\n').map((line) => line.replace(LIST_MARK, ''));
  const isPair = (line: string) => /^[^,]+, ?[^,]+$/.test(line);
  if (lines.length > 1 && lines.every(isPair)) return lines;
  const groups = cell.split(/ ?; ?/);
  if (lines.length === 1 && groups.length > 1 && groups.every(isPair)) return groups;
  return filled.reduce<string[]>((names, part) => {
    const belongsToLast = /^(jr|sr)\.?$/i.test(part) || (isEmail(part) && !names.at(-1)?.includes('@'));
    if (belongsToLast && names.length > 0) names.push(`${names.pop()}, ${part}`);
    else names.push(part);
    return names;
  }, []);
}

/** Whether a cell under a heading in the singular can only be several people. "Ruiz, Ana" can be one. */
export function isSurelyAList(cell: string): boolean {
  const names = listIn(cell);
  return (
    names.length > 2 ||
    (names.length === 2 && (/ (&|and|und|et) /.test(cell) || names.every((name) => name.includes(' '))))
  );
}

/** Takes apart "Ada (captain)" and "Ada <ada@example.org>". */
export function partsOfName(written: string): { name: string; email?: string; role?: string } {
  const [, withRole = written, email] = NAME_WITH_EMAIL.exec(written) ?? [];
  const [, name = withRole, role] = NAME_WITH_ROLE.exec(withRole) ?? [];
  return { name, email, role: role?.replace(/^cap.*/i, 'captain') };
}
