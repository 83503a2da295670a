// Runs only while the pages are built.
/* eslint-disable catalogue/bare-text -- scripts */
import { CATALOGUES, createLanguage, LANGUAGES, localeOf, type MessageKey } from '@tradecraft/contracts';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { SAVED_LANGUAGE } from './choice';

/** A name changes with the content, so a browser can keep the file for good. */
export const TEXTS_FILES = LANGUAGES.map((language) => {
  const json = JSON.stringify(CATALOGUES[language]);
  return { language, json, file: `${language}-${bytesToHex(sha256(utf8ToBytes(json))).slice(0, 16)}.json` };
});

/** For what must be said where no catalogue can be fetched. */
export const inEveryLanguage = (key: MessageKey) =>
  Object.fromEntries(
    LANGUAGES.map((code) => {
      const { render } = createLanguage({
        locale: localeOf(code),
        catalogue: CATALOGUES[code],
        timeZone: 'UTC',
      });
      return [code, render({ key })];
    }),
  );

/**
 * It goes first in a page, in the syntax of any browser. It takes the language from the address, or else the one that was
 * saved, or else the browser's, and tries until it has that catalogue.
 */
export const FETCH_TEXTS = `(function(){
var files=${JSON.stringify(Object.fromEntries(TEXTS_FILES.map(({ language, file }) => [language, file])))},page=document.documentElement,saved;
try{saved=localStorage.getItem('${SAVED_LANGUAGE}')}catch(e){}
page.lang=[(/[?&]lang=(\\w+)/.exec(location.search)||[])[1],saved].concat(navigator.languages||[]).map(function(tag){return String(tag).split('-')[0]}).filter(function(code){return files.hasOwnProperty(code)})[0]||'en';
page.hidden=page.lang!=='en';
window.textsArrive=(function get(){return fetch('/texts/'+files[page.lang]).then(function(r){return r.json()}).then(function(all){window.texts=all},function(){return new Promise(function(go){setTimeout(go,2000)}).then(get)})})()})()`;

/** Follows the page as it was built, and takes that away unseen from a reader of another language. */
export const DROP_ENGLISH = `(function(){
var page=document.documentElement,here=document.currentScript;
if(page.hidden)while(here.previousSibling.nodeName!=='NOSCRIPT')here.previousSibling.remove();
page.hidden=false})()`;
