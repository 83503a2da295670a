import { Controller } from '@nestjs/common';
import { type Call, Route } from '../../platform/route';
import { NoteHiding } from './note-hiding';
import { Repairs } from './repairs';

@Controller()
export class RepairsController {
  constructor(
    private readonly repairs: Repairs,
    private readonly notes: NoteHiding,
  ) {}

  @Route('GET /games/:id/repairs')
  sheet({ viewer, params: { id: game } }: Call<'GET /games/:id/repairs'>) {
    return this.repairs.sheet(game, viewer);
  }

  @Route('POST /games/:id/chat/:line/hide')
  async hideLine({ viewer, params: { id, line }, body }: Call<'POST /games/:id/chat/:line/hide'>) {
    await this.repairs.setLineHidden(id, line, true, viewer, body.note);
  }

  @Route('POST /games/:id/chat/:line/restore')
  async restoreLine({ viewer, params: { id, line }, body }: Call<'POST /games/:id/chat/:line/restore'>) {
    await this.repairs.setLineHidden(id, line, false, viewer, body.note);
  }

  @Route('POST /notes/:id/hide')
  async hideNote({ viewer, params: { id }, body }: Call<'POST /notes/:id/hide'>) {
    await this.notes.hide(id, viewer, body.note);
  }

  @Route('POST /notes/:id/restore')
  async restoreNote({ viewer, params: { id }, body }: Call<'POST /notes/:id/restore'>) {
    await this.notes.restore(id, viewer, body.note);
  }
}
