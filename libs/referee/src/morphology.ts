/** Words that a word leads to, each with whether the link is certain. */
export type Links = Map<string, boolean>;

export function link(links: Links, word: string, certain: boolean): void {
  links.set(word, certain || (links.get(word) ?? false));
}

/** How one word, with no spaces in it, is built. */
export interface Morphology {
  /** The word itself, its other spellings, and what it is an inflection of. */
  forms: Links;
  /** What it is derived from, or is known to share a root with. */
  roots: Links;
  /** Words of its family that no affix leads to: LIFE and LIVE. Their own relatives may be strangers to it. */
  relatives: Links;
  /** The parts of a compound. */
  parts: Links;
}
