import express from 'express';
import supertest from 'supertest';
import { pageRouter } from '../../api/platform/http/page';

jest.mock('../../api/platform/http/page-files', () => ({
  pageFiles: () => (_request, _response, next) => next(),
}));

test('if the page has not been built, a browser gets a 404 and not an endless redirect', async () => {
  await supertest(express().use(pageRouter())).get('/module_c/').accept('text/html').expect(404);
});
