// The entry of the thread in which bots think.
import { Bot, type Situation } from '@tradecraft/bots';
import { packGlossary } from '@tradecraft/packs';
import { createReferee } from '@tradecraft/referee';
import { parentPort } from 'node:worker_threads';

const bot = new Bot(createReferee({ glossary: packGlossary() }));

parentPort?.on('message', (situation: Situation) => parentPort?.postMessage(bot.move(situation)));
