/**
 * A page of rows with none from a league that is closed to the viewer. Only the leagues know which are private, so each
 * that turns up is asked about, and the page is fetched again without it if it is.
 */
export async function withinOpenLeagues<Row extends { league: string | null }>(
  mayWatch: (league: string) => Promise<boolean>,
  fetchWithout: (closed: string[]) => Promise<Row[]>,
): Promise<Row[]> {
  const access = new Map<string, boolean>();
  for (;;) {
    const rows = await fetchWithout([...access].flatMap(([league, isOpen]) => (isOpen ? [] : league)));
    for (const { league } of rows) {
      if (league && !access.has(league)) access.set(league, await mayWatch(league));
    }
    if (rows.every(({ league }) => !league || access.get(league))) return rows;
  }
}
