import { Controller } from '@nestjs/common';
import { Spends } from '../platform/rate-limits';
import { Route, type Call } from '../platform/route';
import { Analyses, storyFor } from './analyses';
import { Endings } from './endings';
import { TournamentHighlights } from './highlights';
import { LinkPictures } from './pictures/link-pictures';
import { Trends } from './trends';
import { Tries } from './tries';

@Controller()
export class AnalysisController {
  constructor(
    private readonly analyses: Analyses,
    private readonly endings: Endings,
    private readonly highlights: TournamentHighlights,
    private readonly pictures: LinkPictures,
    private readonly trends: Trends,
    private readonly tries: Tries,
  ) {}

  @Route('GET /games/:id/analysis')
  async analysis({ viewer, params }: Call<'GET /games/:id/analysis'>) {
    return this.analyses.of(await this.endings.open(params.id, viewer));
  }

  @Route('GET /games/:id/story')
  async story({ viewer, params }: Call<'GET /games/:id/story'>) {
    return storyFor(await this.endings.open(params.id, viewer));
  }

  @Route('POST /games/:id/clue-previews')
  @Spends('tried-clues')
  async tryClue({ viewer, params, body }: Call<'POST /games/:id/clue-previews'>) {
    return this.analyses.tryClue(await this.endings.open(params.id, viewer), body.clue, body.word);
  }

  @Route('GET /games/:id/tries')
  async listTries({ viewer, params }: Call<'GET /games/:id/tries'>) {
    return { items: await this.tries.of(await this.endings.open(params.id, viewer), viewer) };
  }

  @Route('POST /games/:id/tries')
  async addTry({ viewer, params, body }: Call<'POST /games/:id/tries'>) {
    return this.tries.add(await this.endings.open(params.id, viewer), viewer, body);
  }

  @Route('GET /games/:id/picture.png')
  @Spends('link-pictures')
  async picture({ params, query, response }: Call<'GET /games/:id/picture.png'>) {
    const png = await this.pictures.of(params.id, query);
    response
      .set({ 'cache-control': 'no-cache', 'cross-origin-resource-policy': 'cross-origin' })
      .type('png')
      .send(Buffer.from(png));
  }

  @Route('GET /players/:id/trends')
  async trendsOf({ viewer, params }: Call<'GET /players/:id/trends'>) {
    return { roles: await this.trends.of(params.id, viewer) };
  }

  @Route('GET /tournaments/:id/highlights')
  highlightsOf({ viewer, params }: Call<'GET /tournaments/:id/highlights'>) {
    return this.highlights.of(params.id, viewer);
  }
}
