import { Injectable } from '@nestjs/common';
import { packGlossary } from '@tradecraft/packs';
import { createReferee, type ClueQuestion, type Judgement } from '@tradecraft/referee';

/** The one referee of this process, so that its lexicon is loaded once. */
@Injectable()
export class ClueReferee {
  private readonly referee = createReferee({ glossary: packGlossary() });

  check(question: ClueQuestion): Judgement {
    return this.referee.check(question);
  }

  related(one: string, other: string, language: string): boolean {
    return this.referee.related(one, other, language);
  }
}
