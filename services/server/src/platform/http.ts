import { StandardSchemaValidationPipe } from '@nestjs/common';
import type { NestExpressApplication } from '@nestjs/platform-express';
import { WsAdapter } from '@nestjs/platform-ws';
import { DocumentBuilder, SwaggerModule } from '@nestjs/swagger';
import { LIMITS } from '@tradecraft/contracts';
import compression from 'compression';
import type { RequestHandler } from 'express';
import type { Config } from './config';
import { isOwnOrigin } from './credentials';
import { dashboardFiles } from './dashboard-files';
import { malformed, ProblemFilter, Refusal } from './refusal';
import { API_PREFIX } from './route';
import { VERSION } from './version';

/** A view is about 3 kB and is on the path of every move, so only larger answers are compressed. */
const COMPRESS_FROM_BYTES = 8192;

function guardApi(config: Config): RequestHandler {
  return (request, response, next) => {
    response.set('cache-control', 'no-store');
    const isSafe = request.method === 'GET' || request.method === 'HEAD';
    if (isSafe || isOwnOrigin(request, config)) return next();
    next(
      new Refusal(
        403,
        'bad-origin',
        'Requests from other sites are refused. Behind a proxy, set PUBLIC_URL.',
      ),
    );
  };
}

function serveReference(app: NestExpressApplication): void {
  const about = new DocumentBuilder()
    .setTitle('Tradecraft API')
    .setDescription(`The socket at ${API_PREFIX}/live takes the same commands and pushes the same views.`)
    .setVersion(VERSION)
    .addBearerAuth()
    .build();
  SwaggerModule.setup('/api/docs', app, () => SwaggerModule.createDocument(app, about), {
    customSiteTitle: 'Tradecraft API',
    jsonDocumentUrl: `${API_PREFIX}/openapi.json`,
    raw: ['json'],
    customCss: '.swagger-ui .topbar { display: none }',
    swaggerOptions: { validatorUrl: null },
  });
}

export function configureHttp(app: NestExpressApplication, config: Config): void {
  app.disable('x-powered-by').disable('etag');
  app.use(compression({ threshold: COMPRESS_FROM_BYTES }));
  app.use(API_PREFIX, guardApi(config));
  app.use(dashboardFiles());
  app.useBodyParser('json', { limit: LIMITS.bodyBytes });
  app.setGlobalPrefix(API_PREFIX);
  app.useGlobalPipes(new StandardSchemaValidationPipe({ exceptionFactory: malformed }));
  app.useGlobalFilters(new ProblemFilter());
  app.useWebSocketAdapter(new WsAdapter(app));
  serveReference(app);
}
