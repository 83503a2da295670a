import { audit } from './audit';
import { competition } from './competition';
import { file } from './file';
import { finding } from './finding';
import { record } from './record';
import { refusal } from './refusals';
import { screens } from './screens';
import { term } from './term';

/** Every sentence that the product says, in ICU syntax. */
export const ENGLISH = {
  audit,
  competition,
  file,
  finding,
  record,
  refusal,
  term,
  ...screens,
};
