import { LIMITS, PACK_LIMITS } from '@tradecraft/contracts';
import type { ChangeEvent } from 'react';
import { t } from '../../i18n';
import { Field, Grid } from '../../ui';
import type { KeptDraft, PackForm } from './use-kept-draft';

export function aboutOf(form: PackForm) {
  const [red, blue] = [form.red.trim(), form.blue.trim()];
  return {
    name: form.name.trim(),
    description: form.description.trim(),
    credit: form.credit.trim(),
    teamNames:
      red || blue ? { red: red || t('packs.editor.red'), blue: blue || t('packs.editor.blue') } : undefined,
  };
}

export function AboutFields({ draft: { form, change } }: { draft: KeptDraft }) {
  const bind = (
    name: 'name' | 'description' | 'credit' | 'red' | 'blue',
    maxLength: number = LIMITS.nameLength,
  ) => ({
    name,
    maxLength,
    dir: 'auto',
    value: form[name],
    onChange: ({ target }: ChangeEvent<HTMLInputElement>) => change({ [name]: target.value }),
  });
  return (
    <>
      <Field label={t('packs.editor.name')} required {...bind('name')} />
      <Field label={t('packs.editor.description')} {...bind('description', PACK_LIMITS.descriptionLength)} />
      <Grid min="8rem">
        <Field label={t('packs.editor.redName')} placeholder={t('packs.editor.red')} {...bind('red')} />
        <Field label={t('packs.editor.blueName')} placeholder={t('packs.editor.blue')} {...bind('blue')} />
      </Grid>
      <Field
        label={t('packs.editor.credit')}
        hint={t('packs.editor.creditHint')}
        {...bind('credit', PACK_LIMITS.descriptionLength)}
      />
    </>
  );
}
