import { audit } from './audit';
import { clubNotice } from './club-notice';
import { bookFile } from './book-file';
import { competition } from './competition';
import { correspondenceNotice } from './correspondence-notice';
import { file } from './file';
import { finding } from './finding';
import { game } from './game';
import { linkPicture } from './link-picture';
import { mail } from './mail';
import { night } from './night';
import { notice } from './notice';
import { post } from './post';
import { record } from './record';
import { refusal } from './refusals';
import { screens } from './screens';
import { story } from './story';
import { term } from './term';

/** Every sentence that the product says, in ICU syntax. */
export const ENGLISH = {
  audit,
  clubNotice,
  bookFile,
  competition,
  correspondenceNotice,
  file,
  finding,
  game,
  linkPicture,
  mail,
  night,
  notice,
  post,
  record,
  refusal,
  story,
  term,
  /** Stored text that no key stands for. */
  verbatim: '{text}' as const,
  ...screens,
};
