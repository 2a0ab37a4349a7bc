import type { mastermind as english } from '../en/mastermind.js';
import type { Translation } from '../translation.js';

export const mastermind: Translation<typeof english> = {
  'command.mastermind': 'Descifra un código secreto de fichas de colores',
  'command.mastermind.guess': 'Haz un intento. Empieza una partida si no hay ninguna',
  'command.mastermind.guess.code':
    'Por ejemplo rrgg: r rojo, g verde, y amarillo, b azul, w blanco, d negro',
  'command.mastermind.start': 'Empieza una partida de Mastermind',
  'command.mastermind.start.pegs': 'Fichas del código (4 por defecto)',
  'command.mastermind.start.colours': 'Colores disponibles (6 por defecto)',
  'command.mastermind.start.guesses': 'Intentos permitidos (10 por defecto)',
  'command.mastermind.start.repeats': 'Si un color puede repetirse (sí por defecto)',
  'command.mastermind.start.solo': 'Solo tú puedes hacer intentos',
  'command.mastermind.board': 'Trae el tablero de Mastermind al final del canal',
  'command.mastermind.resign': 'Ríndete y mira el código',

  'peg.r': 'rojo',
  'peg.g': 'verde',
  'peg.y': 'amarillo',
  'peg.b': 'azul',
  'peg.w': 'blanco',
  'peg.d': 'negro',
  'peg.o': 'naranja',
  'peg.p': 'morado',
  'peg.c': 'cian',
  'peg.m': 'magenta',

  'mastermind.title-daily': 'Mastermind del día',
  'mastermind.intro': 'Descifra el código de {{pegs}} fichas. Un color puede repetirse.',
  'mastermind.intro-no-repeats': 'Descifra el código de {{pegs}} fichas. Ningún color se repite.',
  'mastermind.pin-key':
    'Clavija negra redonda: color correcto en su sitio. Rombo blanco: color correcto fuera de su sitio.',
  'mastermind.set-by': '{{setter}} eligió el código.',
  'mastermind.row': '`{{guess}}` negras: {{black}}, blancas: {{white}}',
  'mastermind.left_one': '**Queda {{count}} intento**',
  'mastermind.left_other': '**Quedan {{count}} intentos**',
  'mastermind.open-to-all': 'Cualquiera puede jugar',
  'mastermind.guesser': '{{player}} busca el código',
  'mastermind.computer-guessing': 'La máquina busca el código…',
  'mastermind.button.play': 'Probar {{guess}}',
  'mastermind.button.guess': 'Adivinar',

  'mastermind.final.cracked_one': 'Resultado final: descifrado en {{count}} intento',
  'mastermind.final.cracked_other': 'Resultado final: descifrado en {{count}} intentos',
  'mastermind.final.uncracked': 'Resultado final: el código quedó sin descifrar',
  'mastermind.final.code': 'El código era `{{code}}`',
  'mastermind.final.cracked-by': '{{player}} lo descifró.',
  'mastermind.final.out-of-guesses': 'Se agotaron los {{count}} intentos.',
  'mastermind.final.given-up': 'Se abandonó la partida.',

  'mastermind.alt': 'Tablero de Mastermind con {{used}} de {{guesses}} intentos usados.',
  'mastermind.alt.row': '{{guess}}: negras {{black}}, blancas {{white}}.',
  'mastermind.alt.covered': 'El código está tapado.',
  'mastermind.alt.open': 'El código es {{code}}.',

  'mastermind.pad.title': 'Tu intento',
  'mastermind.pad.delete': 'Borrar',
  'mastermind.pad.submit': 'Enviar',

  'mastermind.refuse.unknown-colour':
    '{{text}} no es un color de esta partida, así que el intento no cuenta. Los colores son:\n{{colours}}',
  'mastermind.refuse.wrong-length':
    'Un código tiene {{pegs}} fichas y ese tiene {{length}}, así que el intento no cuenta. Los colores son:\n{{colours}}',
  'mastermind.refuse.repeated-colour':
    'En esta partida no se repiten colores, y el {{colour}} aparece más de una vez. El intento no cuenta.',
  'mastermind.refuse.already-guessed':
    'Ese código ya se probó en la fila {{row}}, así que el intento no cuenta. Prueba otro.',
  'mastermind.refuse.setter': 'Tú elegiste este código, así que no puedes adivinarlo.',
  'mastermind.refuse.out-of-range': '`{{setting}}` debe estar entre {{min}} y {{max}}.',
  'mastermind.refuse.too-few-colours':
    'Sin repeticiones, {{pegs}} fichas necesitan al menos {{pegs}} colores. Añade colores o permite repetirlos.',
  'mastermind.pad.last': 'Anterior',
  'mastermind.pad.type': 'Escribir',
  'mastermind.pad.shared': '-# Para la partida compartida de {{channel}}. Todos ven lo que envías.',
  'mastermind.pad.short_one': 'Añade antes {{count}} ficha más. No se ha gastado ningún intento.',
  'mastermind.pad.short_other':
    'Añade antes {{count}} fichas más. No se ha gastado ningún intento.',
};
