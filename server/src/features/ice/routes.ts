import {
  iceReport,
  iceReportPage,
  iceReportPageQuery,
  iceSubmission,
  idPath,
  recentIceReports,
} from '@tern/shared/contract';
import { DAY_SECONDS, ICE_SAFETY_NOTE } from '@tern/shared/domain';
import { z } from 'zod';
import { sendStream, type Feature } from '../../infra/http';
import { downloadName } from '../exports';
import { ownUserId } from '../users';
import { writeIceCsv } from './csv';
import { listObservedSince, listSubmitted } from './lists';
import { readSubmission } from './read-submission';
import { addReport, removeReport } from './store';
import { toIceReport } from './tables';

const PATH = '/v1/ice-reports';
const MOST_RECENT = 2000;
const PAGE_SIZE = 10;
const tags = ['Ice reports'];

const SUBMIT = {
  tags,
  summary: 'Submit an ice report',
  description: 'One observation of ice and, where there is snow on it, one of snow.',
  body: iceSubmission,
  response: { 201: iceReport },
};
const RECENT = {
  tags,
  summary: 'List recent volunteer reports',
  response: { 200: recentIceReports },
};
const DOWNLOAD = {
  tags,
  summary: 'Download every volunteer report as CSV',
  response: { 200: { description: 'The file', content: { 'text/csv': { schema: z.string() } } } },
};
const ALL = {
  tags,
  summary: 'List the reports of any age, a page at a time',
  querystring: iceReportPageQuery,
  response: { 200: iceReportPage },
};
const REMOVE = {
  tags,
  summary: 'Remove a bad ice report',
  params: idPath,
  response: { 204: z.undefined().describe('Removed') },
};

export const iceFeature: Feature = (api, { db, settings }) => {
  const { kind, iceReportDays: days, maxIceReportsPerDay } = settings;

  api.post(
    '/v1/independent-obs',
    { config: { access: 'signed-in' }, schema: SUBMIT },
    async ({ body, viewer }, reply) => {
      const userId = ownUserId(viewer);
      const report = readSubmission(body, Date.now() / 1000);
      const row = await addReport(db, userId, report, maxIceReportsPerDay);

      return reply.code(201).send(toIceReport(row, kind));
    },
  );

  api.get(PATH, { config: { access: 'public' }, schema: RECENT }, async () => {
    const since = new Date(Date.now() - days * DAY_SECONDS * 1000);
    const rows = await listObservedSince(db, since, MOST_RECENT + 1);

    return {
      days,
      notice: ICE_SAFETY_NOTE,
      reports: rows.slice(0, MOST_RECENT).map((row) => toIceReport(row, kind)),
      has_more: rows.length > MOST_RECENT,
    };
  });

  api.get(
    `${PATH}.csv`,
    { config: { access: 'public' }, schema: DOWNLOAD },
    async (_request, reply) => {
      const headers = {
        'content-type': 'text/csv; charset=utf-8',
        'content-disposition': downloadName(kind, 'volunteer_ice_reports', 'csv'),
      };

      return sendStream(reply, headers, writeIceCsv(db, kind));
    },
  );

  api.get(`${PATH}/all`, { config: { access: 'site-admin' }, schema: ALL }, async ({ query }) => {
    const rows = await listSubmitted(db, PAGE_SIZE + 1, query.from);

    return {
      reports: rows.slice(0, PAGE_SIZE).map((row) => toIceReport(row, kind)),
      next: rows[PAGE_SIZE]?.ice_report_id ?? null,
    };
  });

  api.delete(
    `${PATH}/:id`,
    { config: { access: 'site-admin' }, schema: REMOVE },
    async ({ params }, reply) => {
      await removeReport(db, params.id);
      return reply.code(204).send();
    },
  );
};
