import { statements } from '../platform/migrations';

export const summariesToMessages = statements(
  `alter table audit_entries alter summary type json
   using json_build_object('key', 'audit.verbatim', 'params', json_build_object('text', summary))`,
);
