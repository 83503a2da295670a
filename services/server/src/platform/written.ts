import type { Response } from 'express';
import { currentLanguage, reworded } from './i18n';

/** An answer whose JSON has been made already, in English. */
export class Written<Answer> {
  constructor(private readonly json: string) {}

  /** Nest sends a string as it is. */
  bodyFor(response: Response): string | Answer {
    if (currentLanguage() !== 'en') return reworded(JSON.parse(this.json)) as Answer;
    response.setHeader('content-type', 'application/json');
    return this.json;
  }
}
