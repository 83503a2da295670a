import { Controller } from '@nestjs/common';
import { Route, type Call } from '../platform/route';
import { Puzzles } from './puzzles';

@Controller()
export class PuzzlesController {
  constructor(private readonly puzzles: Puzzles) {}

  @Route('GET /puzzle')
  today({ viewer }: Call<'GET /puzzle'>) {
    return this.puzzles.today(viewer);
  }

  @Route('POST /puzzles/:id/guesses')
  guess({ viewer, params, body }: Call<'POST /puzzles/:id/guesses'>) {
    return this.puzzles.guess(params.id, viewer, body.card);
  }
}
