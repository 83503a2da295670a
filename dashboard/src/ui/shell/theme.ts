/** Runs before the first paint, so that a saved theme never flashes the other one. */
export const APPLY_SAVED_THEME = `try{document.documentElement.dataset.theme=localStorage.getItem('tradecraft.theme')||''}catch{}`;
