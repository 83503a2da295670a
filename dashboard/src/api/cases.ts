'use client';
import type { CaseQueue } from '@tradecraft/contracts';
import { useMe } from './me';
import { useApi } from './queries';
import { useTopic } from './topics';

/** The cases that wait for the caller, in one league or in all of theirs, kept up to date. */
export function useOpenCases(league?: string | null) {
  const search = league ? { league } : {};
  const isStaff = (useMe().person?.grants.length ?? 0) > 0;
  useTopic(isStaff ? 'cases' : null, ['/cases', search]);
  return useApi<CaseQueue>('/cases', search);
}
