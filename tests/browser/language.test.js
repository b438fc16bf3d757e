import assert from 'node:assert/strict';
import { browserTests } from './harness.js';

const test = browserTests();

test(
  'a Spanish browser gets Spanish words and piece letters, and a change of language is remembered',
  async (player) => {
    await player.open({ variant: 'bulldog', opponent: 'person' });
    await player.type('Cd3 Jb6');
    await player.sees('#notice', 'Tu joker mueve ahora como un caballo');
    await player.type('Jc6 Ác3');
    assert.equal(await player.moves(), 'Cd3 Jc6 Ác3');
    await player.press('Reglas');
    await player.sees('#rules', 'El peón puede convertirse en una dama');
    await player.press('Usar motor');
    await player.press('Evaluación');
    await player.sees('#terms', 'Escudo del ángel');
    await player.paste('1. Nd3 Jb6');
    await player.sees('.fault', /Línea 1: .*tu joker mueve ahora como un caballo/);
    await player.key('Escape');
    await player.press('English');
    await player.reload();
    await player.sees('#headline', 'Black to move');
    assert.equal(await player.moves(), 'Nd3 Jc6 Ac3');
  },
  { language: 'es-AR' },
);
