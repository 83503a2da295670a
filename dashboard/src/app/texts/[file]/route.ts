import { TEXTS_FILES } from '../../../i18n/texts-file';

export const dynamic = 'force-static';

export const generateStaticParams = () => TEXTS_FILES.map(({ file }) => ({ file }));

export async function GET(_request: Request, { params }: { params: Promise<{ file: string }> }) {
  const asked = await params;
  const json = TEXTS_FILES.find(({ file }) => file === asked.file)?.json;
  return new Response(json, { headers: { 'content-type': 'application/json' } });
}
