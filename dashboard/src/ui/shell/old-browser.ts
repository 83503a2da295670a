import { inEveryLanguage } from '../../i18n/texts-file';

/**
 * Runs first, in the syntax of any browser. One that can't run the page gets a message in its place. Lookbehind came
 * with Safari 16.4, `color-mix` with Chrome 111, and `:has` with Firefox 121. An overlay is left to try, since the
 * message would go on air.
 */
// eslint-disable-next-line catalogue/bare-text -- a script, whose words come from the catalogue
export const refuseOldBrowser = () => `(function(){
if(location.pathname.indexOf('/overlay/')===0)return;
try{new RegExp('(?<=a)b');if(CSS.supports('color','color-mix(in srgb,red,blue)')&&CSS.supports('selector(:has(a))'))return}catch(e){}
window.stop();
var page=document.createElement('html'),body=document.createElement('body'),main=document.createElement('main');
function add(parent,tag,text){var part=parent.appendChild(document.createElement(tag));part.textContent=text;return part}
var head=add(page,'head',''),meta=add(head,'meta',''),lang=document.documentElement.lang,title=${JSON.stringify(inEveryLanguage('shell.oldBrowser.title'))}[lang];
meta.name='viewport';meta.content='width=device-width,initial-scale=1';
page.lang=lang;
add(head,'title',title);add(main,'h1',title);add(main,'p',${JSON.stringify(inEveryLanguage('shell.oldBrowser.advice'))}[lang]);
main.style.cssText='max-width:32em;margin:3em auto;padding:0 1em;font:18px/1.4 sans-serif';
page.appendChild(body).appendChild(main);
document.replaceChild(page,document.documentElement)})()`;
