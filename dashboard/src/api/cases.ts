'use client';
import { useMe } from './me';
import { useRoute } from './queries';

/** The cases that wait for the caller, in one league or in all of theirs, kept up to date. */
export function useOpenCases(league?: string | null) {
  const isStaff = (useMe().person?.grants.length ?? 0) > 0;
  return useRoute('GET /cases', { query: { league } }, isStaff ? 'cases' : null);
}
