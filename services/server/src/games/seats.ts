import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import type { Seats } from '../people/people.ports';
import { IsPlaying } from './games.messages';

@Injectable()
export class TakenSeats implements Seats {
  constructor(private readonly queries: QueryBus) {}

  isPlaying(person: string): Promise<boolean> {
    return this.queries.execute(new IsPlaying(person));
  }
}
