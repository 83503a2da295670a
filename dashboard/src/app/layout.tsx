import '@fontsource-variable/archivo/wdth.css';
import '@fontsource-variable/fraunces/wght.css';
import { t } from '../i18n';
import '../ui/tokens.css';
import '../ui/base.css';
import type { Metadata, Viewport } from 'next';
import type { ReactNode } from 'react';
import { refuseOldBrowser } from '../ui/shell/old-browser';
import { Shell } from '../ui/shell/shell';
import { APPLY_SAVED_THEME } from '../ui/shell/theme';

export const generateMetadata = (): Metadata => ({
  description: t('shell.description'),
  manifest: '/manifest.webmanifest',
  icons: { icon: '/icon.svg', apple: '/icon-192.png' },
});

export const viewport: Viewport = { themeColor: '#14201b', interactiveWidget: 'resizes-content' };

export default function RootLayout({ children }: { children: ReactNode }) {
  return (
    <html lang="en" suppressHydrationWarning>
      <head>
        <script dangerouslySetInnerHTML={{ __html: APPLY_SAVED_THEME }} />
      </head>
      <body>
        {/* Chromium never paints a page that was stopped before its body began. */}
        <script dangerouslySetInnerHTML={{ __html: refuseOldBrowser() }} />
        <noscript>{t('shell.needsScript')}</noscript>
        <Shell>{children}</Shell>
      </body>
    </html>
  );
}
