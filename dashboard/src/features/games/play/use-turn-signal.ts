import { useEffect, useEffectEvent, useState } from 'react';
import { usePreference } from '../../../ui';

const CHIME_HERTZ = [660, 880];
const NOTE_SECONDS = 0.14;
const SIGNS_OF_LIFE = ['pointerdown', 'keydown'] as const;

let audio: AudioContext | undefined;

/** Browsers let a page make sound only from a tap or a key onward. */
function unlockAudio() {
  audio ??= new AudioContext();
  void audio.resume();
}

function chime(context: AudioContext) {
  CHIME_HERTZ.forEach((frequency, note) => {
    const start = context.currentTime + note * NOTE_SECONDS;
    const end = start + 3 * NOTE_SECONDS;
    const tone = new OscillatorNode(context, { frequency });
    const volume = new GainNode(context);
    volume.gain.setValueAtTime(0.12, start).exponentialRampToValueAtTime(0.001, end);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(end);
  });
}

export function useMuted(): [boolean, (muted: boolean) => void] {
  const [saved, save] = usePreference('signal');
  return [saved === 'off', (muted) => save(muted ? 'off' : 'on')];
}

/**
 * Chimes and vibrates whenever `call` becomes something new for the viewer to do. A silenced iPhone does neither, so
 * it also tells whether the call still waits for a first touch, for the page to show.
 */
export function useTurnSignal(call: string | undefined): boolean {
  const [noticed, setNoticed] = useState<string>();
  const [muted] = useMuted();

  const signal = useEffectEvent(() => {
    if (muted || !audio) return;
    if (audio.state === 'running') chime(audio);
    if ('vibrate' in navigator) navigator.vibrate([80, 60, 80]);
  });

  useEffect(() => {
    if (navigator.userActivation?.hasBeenActive) unlockAudio();
    addEventListener('click', unlockAudio);
    return () => removeEventListener('click', unlockAudio);
  }, []);

  useEffect(() => {
    if (!call) return;
    signal();
    const notice = () => setNoticed(call);
    for (const sign of SIGNS_OF_LIFE) addEventListener(sign, notice);
    return () => SIGNS_OF_LIFE.forEach((sign) => removeEventListener(sign, notice));
  }, [call]);

  return call !== undefined && call !== noticed;
}
