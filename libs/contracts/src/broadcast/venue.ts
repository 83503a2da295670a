import { z } from 'zod';
import { ControlRoom } from '../tournaments/match';
import { StageView } from '../tournaments/standings';
import { TournamentExport } from '../tournaments/tournament';

export const Venue = z.object({
  tournament: TournamentExport.shape.tournament,
  room: ControlRoom.optional().describe('While the tournament is running.'),
  stage: StageView.optional().describe('The latest stage that has begun, without the terms of tie-breaks.'),
});
export type Venue = z.infer<typeof Venue>;
