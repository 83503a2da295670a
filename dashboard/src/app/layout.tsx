import '@fontsource-variable/archivo/wdth.css';
import '@fontsource-variable/fraunces/wght.css';
import { t } from '../i18n';
import { DROP_ENGLISH, FETCH_TEXTS, inEveryLanguage } from '../i18n/texts-file';
import { WithTexts } from '../i18n/with-texts';
import '../ui/tokens.css';
import '../ui/base.css';
import type { Metadata, Viewport } from 'next';
import type { ReactNode } from 'react';
import { Bell } from '../features/notifications/bell';
import { refuseOldBrowser } from '../ui/shell/old-browser';
import { Shell } from '../ui/shell/shell';
import { APPLY_SAVED_THEME } from '../ui/shell/theme';

export const generateMetadata = (): Metadata => ({
  description: t('shell.description'),
  manifest: '/manifest.webmanifest',
  appleWebApp: { title: t('shell.brand') },
  icons: { icon: '/icon.svg', apple: '/icon-192.png' },
});

export const viewport: Viewport = { themeColor: '#14201b', interactiveWidget: 'resizes-content' };

export default function RootLayout({ children }: { children: ReactNode }) {
  return (
    <html lang="en" suppressHydrationWarning>
      <head>
        <script dangerouslySetInnerHTML={{ __html: APPLY_SAVED_THEME }} />
        <script dangerouslySetInnerHTML={{ __html: FETCH_TEXTS }} />
      </head>
      <body>
        {/* Chromium never paints a page that was stopped before its body began. */}
        <script dangerouslySetInnerHTML={{ __html: refuseOldBrowser() }} />
        <noscript>
          {Object.entries(inEveryLanguage('shell.needsScript')).map(([code, text]) => (
            <p key={code} lang={code}>
              {text}
            </p>
          ))}
        </noscript>
        <WithTexts>
          <Shell bell={<Bell />}>{children}</Shell>
        </WithTexts>
        <script dangerouslySetInnerHTML={{ __html: DROP_ENGLISH }} />
      </body>
    </html>
  );
}
