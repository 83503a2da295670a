/** The button that holds it announces the key, through `aria-keyshortcuts`. */
export const Hotkey = ({ letter }: { letter: string }) => <kbd aria-hidden>{letter.toUpperCase()}</kbd>;
