import { useEffect, useEffectEvent } from 'react';
import { usePreference } from '../../../ui';

const CHIME_HERTZ = [660, 880];
const NOTE_SECONDS = 0.14;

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

/** Chimes and vibrates whenever `call` becomes something new for the viewer to do. */
export function useTurnSignal(call: string | undefined) {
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
    if (call) signal();
  }, [call]);
}
