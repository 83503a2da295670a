import { applyDecorators, createParamDecorator, HttpCode, Param, SetMetadata } from '@nestjs/common';
import { ApiBearerAuth, ApiOperation, ApiResponse } from '@nestjs/swagger';
import { Id, Problem } from '@tradecraft/contracts';
import type { Request } from 'express';
import type { z } from 'zod';
import type { Viewer } from './viewer';

export const API_PREFIX = '/api/v1';
export const ACCESS = 'access';

/**
 * The least that a route asks for. Rights that depend on the game or the league are checked by its handler.
 * A `monitor` is an admin, or a program with METRICS_TOKEN.
 */
export type Access = 'anyone' | 'person' | 'monitor' | 'admin';

export type ViewerRequest = Request & { viewer: Viewer | null };

/** Every route carries this: one that doesn't is refused. `returns` goes into the OpenAPI document. */
export function Route(access: Access, summary: string, returns?: z.ZodType) {
  return applyDecorators(
    SetMetadata(ACCESS, access),
    HttpCode(200),
    ApiOperation({ summary }),
    ApiResponse({ status: 200, description: 'Done', standardSchema: returns }),
    ApiResponse({
      status: '4XX',
      description: 'Refused, as application/problem+json',
      standardSchema: Problem,
    }),
    ...(access === 'anyone' ? [] : [ApiBearerAuth()]),
  );
}

/** The `Viewer`, which is null only on a route open to anyone. */
export const Caller = createParamDecorator(
  (_data: unknown, context) => context.switchToHttp().getRequest<ViewerRequest>().viewer,
);

export const IdParam = (name = 'id') => Param(name, { schema: Id });
