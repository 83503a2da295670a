import { Module } from '@nestjs/common';
import { Notifier } from '../platform/notifier';
import type { Feature } from '../platform/platform.module';
import { ChannelsController } from './channels/channels.controller';
import { Courier } from './channels/courier';
import { MailSender } from './channels/mail-sender';
import { PushDevices } from './channels/push-devices';
import { PushSender } from './channels/push-sender';
import { Settings } from './channels/settings';
import { Freshness } from './freshness';
import { Inbox } from './inbox/inbox';
import { InboxWriter } from './inbox/inbox-writer';
import { InboxController } from './inbox/inbox.controller';
import { CorrespondenceReactor } from './news/correspondence.reactor';
import { GameNewsReactor } from './news/game-news.reactor';
import { RemindersReactor } from './news/reminders.reactor';
import { TournamentActs } from './news/tournament-acts';
import { TournamentNewsReactor } from './news/tournament-news.reactor';
import { TurnWatch } from './news/turn-watch';
import { notificationsHoldings } from './notifications.holdings';
import { notificationsMigrations } from './notifications.tables';
import { Outbound } from './outbound/outbound';
import { Tidying } from './tidying';
import { PostQueue } from './webhooks/post-queue';
import { WebhookSender } from './webhooks/webhook-sender';
import { Webhooks } from './webhooks/webhooks';
import { WebhooksController } from './webhooks/webhooks.controller';
import { Wording } from './wording';

const news = [
  TournamentActs,
  TournamentNewsReactor,
  GameNewsReactor,
  RemindersReactor,
  CorrespondenceReactor,
  TurnWatch,
];
const inbox = [Freshness, Wording, Inbox, Tidying, { provide: Notifier, useClass: InboxWriter }];
const channels = [Outbound, Courier, Settings, PushDevices, PushSender, MailSender];
const webhooks = [Webhooks, PostQueue, WebhookSender];

@Module({
  controllers: [InboxController, ChannelsController, WebhooksController],
  providers: [...inbox, ...news, ...channels, ...webhooks],
  exports: [Notifier],
})
class NotificationsModule {}

export const notifications: Feature = {
  module: NotificationsModule,
  migrations: notificationsMigrations,
  holdings: notificationsHoldings,
};
