import express, { Router } from 'express';
import { fileURLToPath } from 'node:url';
import { openApiDocument } from './openapi';
import { API_PREFIX } from './route';

const HOME = '/api/docs';
const DOCUMENT = `${API_PREFIX}/openapi.json`;

const PAGE = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Tradecraft API</title>
<link rel="icon" href="/icon.svg">
<link rel="stylesheet" href="${HOME}/swagger-ui.css">
<div id="swagger-ui"></div>
<script src="${HOME}/swagger-ui-bundle.js"></script>
<script src="${HOME}/start.js"></script>
</html>`;

/** A file of its own, since the content policy runs no inline script. */
const START = `SwaggerUIBundle({ url: '${DOCUMENT}', dom_id: '#swagger-ui', deepLinking: true, validatorUrl: null });`;

export function apiReference(): Router {
  let document: object | undefined;
  const assets = fileURLToPath(new URL('.', import.meta.resolve('swagger-ui-dist/package.json')));
  return Router()
    .get(DOCUMENT, (_request, response) => void response.json((document ??= openApiDocument())))
    .get(HOME, (_request, response) => void response.type('html').send(PAGE))
    .get(`${HOME}/start.js`, (_request, response) => void response.type('js').send(START))
    .use(HOME, express.static(assets, { index: false }));
}
