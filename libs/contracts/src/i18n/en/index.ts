import { audit } from './audit';
import { competition } from './competition';
import { file } from './file';
import { finding } from './finding';
import { game } from './game';
import { record } from './record';
import { refusal } from './refusals';
import { screens } from './screens';
import { story } from './story';
import { term } from './term';

/** Every sentence that the product says, in ICU syntax. */
export const ENGLISH = {
  audit,
  competition,
  file,
  finding,
  game,
  record,
  refusal,
  story,
  term,
  /** Stored text that no key stands for. */
  verbatim: '{text}' as const,
  ...screens,
};
