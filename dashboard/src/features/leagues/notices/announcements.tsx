import { type Announcement, CLUB_LIMITS, type LeagueView } from '@tradecraft/contracts';
import { Megaphone } from 'lucide-react';
import { useRoutePages } from '../../../api';
import { rich, t } from '../../../i18n';
import {
  ActionButton,
  DialogButton,
  Field,
  Form,
  type FormValues,
  LocalTime,
  Paged,
  Panel,
  Row,
  Section,
  TextArea,
} from '../../../ui';
import { Markdown } from '../shared/lazy-markdown';
import { requestAndReload } from '../shared/live';

const wordsIn = (value: FormValues) => ({ title: value('title'), text: value('text') });

const Fields = ({ title, text }: Partial<Announcement>) => (
  <>
    <Field
      name="title"
      label={t('clubs.announcements.headline')}
      required
      dir="auto"
      maxLength={CLUB_LIMITS.announcementTitleLength}
      defaultValue={title}
    />
    <TextArea
      name="text"
      label={t('clubs.announcements.text')}
      hint={t('clubs.markdownHint')}
      rows={6}
      maxLength={CLUB_LIMITS.announcementLength}
      defaultValue={text}
    />
  </>
);

function EditButton({ league, announcement }: { league: string; announcement: Announcement }) {
  const params = { league, announcement: announcement.id };
  return (
    <DialogButton
      size="small"
      variant="quiet"
      aria-label={t('clubs.announcements.editNamed', { title: announcement.title })}
      heading={t('clubs.announcements.editHeading')}
      content={(close) => (
        <Form
          submit={t('clubs.announcements.save')}
          onSubmit={(value) =>
            requestAndReload('PUT /leagues/:league/announcements/:announcement', {
              params,
              body: wordsIn(value),
            }).then(close)
          }
          actions={
            <ActionButton
              variant="danger"
              action={() =>
                requestAndReload('DELETE /leagues/:league/announcements/:announcement', { params })
              }
              warning={{
                title: t('clubs.announcements.deleteQuestion'),
                body: t('clubs.announcements.deleteWarning'),
                action: t('clubs.announcements.delete'),
                danger: true,
              }}
            >
              {t('clubs.announcements.delete')}
            </ActionButton>
          }
        >
          <Fields {...announcement} />
        </Form>
      )}
    >
      {t('clubs.announcements.edit')}
    </DialogButton>
  );
}

export function Announcements({ league: { id, you } }: { league: LeagueView }) {
  const params = { league: id };
  const query = useRoutePages('GET /leagues/:league/announcements', { params, query: { limit: 2 } });
  if (!you.organiser && query.data?.length === 0) return null;
  return (
    <Section
      title={t('clubs.announcements.title')}
      actions={
        you.organiser && (
          <DialogButton
            size="small"
            icon={<Megaphone />}
            heading={t('clubs.announcements.addHeading')}
            content={(close) => (
              <Form
                submit={t('clubs.announcements.post')}
                onSubmit={(value) =>
                  requestAndReload('POST /leagues/:league/announcements', {
                    params,
                    body: wordsIn(value),
                  }).then(close)
                }
              >
                <Fields />
              </Form>
            )}
          >
            {t('clubs.announcements.add')}
          </DialogButton>
        )
      }
    >
      <Paged query={query} empty={<p className="muted">{t('clubs.announcements.noneForOrganiser')}</p>}>
        {(announcements) =>
          announcements.map((announcement) => (
            <Panel key={announcement.id} gap={2}>
              <h3 dir="auto">{announcement.title}</h3>
              {announcement.text && <Markdown text={announcement.text} />}
              <Row spread>
                <small className="muted">
                  {rich('clubs.announcements.by', {
                    name: announcement.author.name,
                    time: <LocalTime at={announcement.at} format="relative" />,
                  })}
                </small>
                {you.organiser && <EditButton league={id} announcement={announcement} />}
              </Row>
            </Panel>
          ))
        }
      </Paged>
    </Section>
  );
}
