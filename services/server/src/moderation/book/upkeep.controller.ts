import { Controller } from '@nestjs/common';
import { message, MODERATION_LIMITS } from '@tradecraft/contracts';
import { Disclosure } from '../../access/disclosure';
import { sendAttachment } from '../../leagues/attachment';
import { LeagueAccess } from '../../leagues/league-access';
import { makeExport } from '../../platform/capped-export';
import { t } from '../../platform/i18n';
import { Spends } from '../../platform/rate-limits';
import { Refusal } from '../../platform/refusal';
import { type Call, Route } from '../../platform/route';
import { readUpload } from '../../platform/upload';
import { bookCsv, bookJson, readBook } from './book-file';
import { Books } from './books';
import { Remarks } from './remarks';
import { RuleGuidance } from './rule-guidance';

/** Keeping a book: remarks on its rulings, guidance, and copies in and out. */
@Controller()
export class BookUpkeepController {
  constructor(
    private readonly disclosure: Disclosure,
    private readonly leagues: LeagueAccess,
    private readonly remarks: Remarks,
    private readonly guidance: RuleGuidance,
    private readonly books: Books,
  ) {}

  @Route('POST /precedents/:id/overrule')
  overrule({ viewer, params: { id }, body }: Call<'POST /precedents/:id/overrule'>) {
    return this.remarks.overrule(viewer, id, body.note);
  }

  @Route('POST /precedents/:id/annotations')
  annotate({ viewer, params: { id }, body }: Call<'POST /precedents/:id/annotations'>) {
    return this.remarks.annotate(viewer, id, body.note);
  }

  @Route('DELETE /precedents/remarks/:id')
  async removeRemark({ viewer, params: { id } }: Call<'DELETE /precedents/remarks/:id'>) {
    await this.remarks.remove(viewer, id);
  }

  @Route('GET /precedents/guidance')
  async readGuidance({ viewer, query: { league } }: Call<'GET /precedents/guidance'>) {
    await this.disclosure.admitToLeague(league, viewer);
    return this.guidance.of(league ?? null);
  }

  @Route('PUT /precedents/guidance')
  async setGuidance({ viewer, body }: Call<'PUT /precedents/guidance'>) {
    await this.disclosure.admitToLeague(body.league, viewer);
    await this.guidance.set(viewer, body);
  }

  @Route('GET /precedents/export.json')
  @Spends('exports')
  async exportJson({ viewer, query, response }: Call<'GET /precedents/export.json'>) {
    const { book } = await this.books.of((await this.leagues.open(query.league, viewer)).league);
    sendAttachment(
      response,
      t('bookFile.name', { league: book.league }),
      'json',
      await makeExport(bookJson(book)),
    );
  }

  @Route('GET /precedents/export.csv')
  @Spends('exports')
  async exportCsv({ viewer, query, response }: Call<'GET /precedents/export.csv'>) {
    const { book } = await this.books.of((await this.leagues.open(query.league, viewer)).league);
    sendAttachment(
      response,
      t('bookFile.name', { league: book.league }),
      'csv',
      await makeExport(bookCsv(book)),
    );
  }

  @Route('POST /precedents/adoptions')
  @Spends('exports')
  async adopt({ viewer, body: { league, from } }: Call<'POST /precedents/adoptions'>) {
    await this.leagues.open(league, viewer, 'organiser');
    if (from === league) throw new Refusal(422, 'own-book', message('refusal.moderation.ownBook'));
    const { book, provenance } = await this.books.of((await this.leagues.open(from, viewer)).league);
    return this.books.adopt(viewer, league, book, provenance);
  }

  @Route('POST /precedents/imports')
  @Spends('exports')
  async import({ viewer, query: { league }, request }: Call<'POST /precedents/imports'>) {
    await this.leagues.open(league, viewer, 'organiser');
    const book = await readBook(await readUpload(request, MODERATION_LIMITS.bookBytes));
    return this.books.adopt(viewer, league, book);
  }
}
