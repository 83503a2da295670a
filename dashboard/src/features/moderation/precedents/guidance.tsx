import { CLUE_RULES, type ClueRule, LIMITS } from '@tradecraft/contracts';
import { reload, request, useMe, useRoute } from '../../../api';
import { t } from '../../../i18n';
import { DialogButton, Form, Loaded, TextArea } from '../../../ui';
import { Entries } from './entries';
import styles from './precedents.module.css';

function Edit({ league, rule, text }: { league: string; rule: ClueRule; text?: string }) {
  return (
    <DialogButton
      size="small"
      heading={t('precedents.guidance.editOne', { rule: t(`term.clueRule.${rule}.title`) })}
      content={(close) => (
        <Form
          submit={t('precedents.guidance.save')}
          onSubmit={async (value) => {
            await request('PUT /precedents/guidance', {
              body: { league, rule, text: value('text').trim() || undefined },
            });
            await reload('GET /precedents');
            close();
          }}
        >
          <p className="muted">{t(`term.clueRule.${rule}.text`)}</p>
          <TextArea
            label={t('precedents.guidance.text')}
            name="text"
            hint={t('precedents.guidance.hint')}
            defaultValue={text}
            rows={5}
            maxLength={LIMITS.noteLength}
          />
        </Form>
      )}
    >
      {text ? t('precedents.guidance.edit') : t('precedents.guidance.write')}…
    </DialogButton>
  );
}

export function GuidanceList({ league }: { league: string }) {
  const isStaff = useMe().isStaffIn(league);
  const query = useRoute('GET /precedents/guidance', { query: { league } });
  return (
    <>
      <p className="muted">{t('precedents.guidance.lead')}</p>
      <Loaded query={query}>
        {(guidance) => (
          <Entries label={t('precedents.guidance.tab')}>
            {CLUE_RULES.map((rule) => (
              <li key={rule}>
                <div className={styles.text}>
                  <p>
                    <b>{t(`term.clueRule.${rule}.title`)}.</b> {t(`term.clueRule.${rule}.text`)}
                  </p>
                  {guidance[rule] ? (
                    <p className={styles.remark} dir="auto">
                      {guidance[rule]}
                    </p>
                  ) : (
                    <p className={styles.byline}>{t('precedents.guidance.none')}</p>
                  )}
                </div>
                {isStaff && <Edit league={league} rule={rule} text={guidance[rule]} />}
              </li>
            ))}
          </Entries>
        )}
      </Loaded>
    </>
  );
}
