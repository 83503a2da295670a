export { builtInPack, builtInPacks } from './built-in-packs';
export { drawCards, type Draw } from './draw-cards';
export { mixPacks, type Card, type Pack } from './pack';
export { packGlossary, type GlossaryEntry } from './glossary';
