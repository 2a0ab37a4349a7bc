import type { codePractice as english } from '../en/code-practice.js';
import type { Translation } from '../translation.js';

export const codePractice: Translation<typeof english> = {
  'command.mastermind.puzzle':
    'Deduce el código a partir de filas dadas, en un problema puntuado y privado',
  'command.mastermind.learn':
    'Lecciones breves en privado, desde leer las clavijas hasta los sondeos',
  'mastermind.practice.puzzle': 'Problema de Mastermind',
  'mastermind.practice.learn': 'Aprende Mastermind',
  'mastermind.practice.size': '{{pegs}} fichas, {{colours}} colores. Los colores pueden repetirse.',

  'mastermind.ask.crack': 'Solo un código encaja con estas filas. Encuéntralo en un intento.',
  'mastermind.ask.fit': 'Haz cualquier intento que pueda ser el código.',
  'mastermind.ask.score':
    'Digamos que el código es {{pegs}} `{{code}}`. Haz un intento que obtenga negras: {{black}}, blancas: {{white}}.',
  'mastermind.ask.rule-out': 'Haz un intento sin ningún color descartado.',
  'mastermind.ask.count': 'Pon todas las fichas del código, en cualquier orden.',
  'mastermind.ask.place': 'Pon el color correcto en la posición {{place}}. Las demás son libres.',
  'mastermind.ask.narrow':
    'Hay {{codes}} códigos posibles. Haz un primer intento que deje como mucho {{most}}, sean cuales sean sus clavijas.',
  'mastermind.ask.probe':
    'Quedan estos códigos: {{codes}}. Haz un intento que obtenga clavijas distintas con cada uno.',

  'mastermind.practice.right': '`{{guess}}` es correcto.',
  'mastermind.practice.example': 'Una respuesta correcta es `{{guess}}`.',
  'mastermind.practice.scored': '`{{guess}}` obtiene negras: {{black}}, blancas: {{white}}.',
  'mastermind.practice.leaves': 'En el peor caso, `{{guess}}` deja {{left}} códigos.',
  'mastermind.practice.alike':
    '`{{guess}}` obtendría las mismas clavijas con cada uno de estos: {{codes}}.',
  'mastermind.practice.ruled-out': 'Descartados: {{colours}}.',
  'mastermind.practice.lucky': 'Ese era el código, pero solo por suerte.',

  'mastermind.topic.pins': 'Leer las clavijas',
  'mastermind.topic.repeats': 'Repeticiones',
  'mastermind.topic.ruling-out': 'Descartar colores',
  'mastermind.topic.counting': 'Contar un color',
  'mastermind.topic.places': 'Fijar una posición',
  'mastermind.topic.checking': 'Comprobar cada fila',
  'mastermind.topic.first-guess': 'El primer intento',
  'mastermind.topic.probes': 'Sondeos',

  'mastermind.lesson.pins':
    'Una ficha del color correcto en su sitio obtiene una clavija **negra**. Un color correcto fuera de su sitio, una **blanca**. Las clavijas no dicen qué fichas las obtuvieron.',
  'mastermind.lesson.repeats':
    'Cada ficha del código da **como mucho una clavija**, negra antes que blanca. Si el código tiene un rojo y pones tres, solo uno obtiene clavija.',
  'mastermind.lesson.ruling-out':
    'Una fila **sin clavijas** descarta todos sus colores. Una fila con una clavija por ficha descarta todos los demás. Y si las fichas que ya conoces explican todas las clavijas de una fila, sus otros colores quedan descartados.',
  'mastermind.lesson.counting':
    'Suma negras y blancas: eso es **cuántas fichas de la fila están en el código**. Una fila de un solo color cuenta ese color. En las demás, resta las clavijas de las fichas que ya conoces.',
  'mastermind.lesson.places':
    'Las **clavijas negras** indican posiciones. Si solo una ficha pudo obtener una negra, está en su sitio. Si un solo cambio añade o quita una negra, esa posición queda fijada. Sin negras, ninguna ficha de la fila está en su sitio.',
  'mastermind.lesson.checking':
    'Antes de jugar un intento, **supón que es el código** y puntúa con él cada fila anterior. Si alguna fila obtuviera otras clavijas que las suyas, tu intento no puede ser el código.',
  'mastermind.lesson.first-guess':
    'El primer intento sirve para **repartir los códigos por igual**, y una fila de un solo color es la que peor lo hace. Con seis colores, dos parejas tienen el mejor peor caso, y una pareja con otros dos colores se acerca. Con más colores, prueba más a la vez.',
  'mastermind.lesson.probes':
    'Cuando los códigos que quedan se parecen mucho, probarlos uno a uno es lento. Un **sondeo** no puede ser el código, pero obtiene clavijas distintas con cada uno, así que el siguiente intento gana seguro.',
};
