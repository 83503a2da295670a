import { t } from './index';

/** The other built-in packs are named after their language, in that language. */
export const packTitle = ({ id, name }: { id: string; name: string }) =>
  id === 'children' || id === 'pictures' ? t(`packs.builtInName.${id}`) : name;
