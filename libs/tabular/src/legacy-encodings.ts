// Statistical detectors need running prose, and misread a short list of names. Instead each encoding is tried,
// and the reading wins whose letters best fit the spelling of some language that is written in it.
import iconv from 'iconv-lite';
import { LEGACY_ENCODINGS, type Spelling } from './spellings';

const SAMPLE_BYTES = 8192;
const NOT_ASCII = /\P{ASCII}/gu;
const PUNCTUATION = /[\u00a0‘’“”„«»–—…•·€£°¿¡©®™№\u3000、。，；：！？（）・،؛]/;
const APOSTROPHE = /(?<=(?<!\p{L})\p{L})’(?=[aeéhiou\p{Lu}])|’(?=[st](?!\p{L}))/uy;
const INSIDE_WORD = /(?<=\p{L})[^\u00a0\u3000、，；・،؛](?=\p{L})/uy;
const CASE_FLIP =
  /(?<=\p{Ll})\p{Lu}|\p{Ll}(?=\p{Lu})|(?<=\p{Lu}{2})\p{Ll}(?<!ß)|(?<=\p{Lu})\p{Lu}(?=\p{Ll})/uy;

export function likeliestEncoding(bytes: Buffer): iconv.Encoding {
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  let best = { encoding: 'windows-1252' as iconv.Encoding, fit: -Infinity };
  for (const [encoding, spellings] of LEGACY_ENCODINGS) {
    const text = iconv.decode(sample, encoding);
    const fit = Math.max(...spellings.map((spelling) => averageFit(text, spelling)));
    if (fit > best.fit) best = { encoding, fit };
  }
  return best.encoding;
}

function averageFit(text: string, spelling: Spelling): number {
  const fits = [...text.matchAll(NOT_ASCII)].map((match) => fitOf(match[0], text, match.index, spelling));
  return fits.reduce((sum, fit) => sum + fit, 0) / fits.length;
}

/** From 1, for a character that is at home where it stands, down to -1 for one that no writer would put there. */
function fitOf(character: string, text: string, index: number, spelling: Spelling): number {
  const standsAs = (pattern: RegExp) => {
    pattern.lastIndex = index;
    return pattern.test(text);
  };
  if (PUNCTUATION.test(character)) return standsAs(APOSTROPHE) ? 1 : standsAs(INSIDE_WORD) ? -0.5 : 0.9;
  if (!/[\p{L}\p{M}]/u.test(character) || standsAs(CASE_FLIP)) return -1;
  const fit = spelling.fitOf(character === 'İ' ? 'ı' : character.toLowerCase());
  return standsAs(spelling.misplaced) ? fit - 0.8 : fit;
}
