'use client';
import { Check, Copy } from 'lucide-react';
import { useRef, useState } from 'react';
import { t } from '../i18n';
import { Button } from './button';
import styles from './copy-link.module.css';
import { Field } from './fields';
import { useLocationPart } from './location';

/** Text to take elsewhere, such as a token. */
export function CopyText({ label, text }: { label: string; text: string }) {
  const input = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string | null>(null);

  function copy() {
    input.current?.select();
    // The clipboard API is missing on plain HTTP, which is how phones reach a server in the room.
    if (document.execCommand('copy')) setCopied(text);
  }

  return (
    <div className={styles.copy}>
      <Field ref={input} label={label} value={text} readOnly onFocus={(event) => event.target.select()} />
      <Button
        icon={copied === text ? <Check /> : <Copy />}
        onClick={copy}
        onBlur={() => setCopied(null)}
        aria-live="polite"
      >
        {copied === text ? t('ui.copied') : t('ui.copy')}
      </Button>
    </div>
  );
}

/** The whole address of a `path` on this server. */
export function CopyLink({ label = t('ui.link'), path }: { label?: string; path: string }) {
  return <CopyText label={label} text={(useLocationPart('origin') ?? '') + path} />;
}
