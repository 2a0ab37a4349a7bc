import type { codePractice as english } from '../en/code-practice.js';
import type { Translation } from '../translation.js';

export const codePractice: Translation<typeof english> = {
  'command.mastermind.puzzle':
    'Deduza o código a partir de linhas dadas, em um problema ranqueado e privado',
  'command.mastermind.learn':
    'Lições curtas em privado, da leitura dos marcadores aos palpites de teste',
  'mastermind.practice.puzzle': 'Problema de Mastermind',
  'mastermind.practice.learn': 'Aprenda Mastermind',
  'mastermind.practice.size': '{{pegs}} pinos, {{colours}} cores. As cores podem se repetir.',

  'mastermind.ask.crack': 'Só um código é compatível com estas linhas. Ache-o em um palpite.',
  'mastermind.ask.fit': 'Dê qualquer palpite que possa ser o código.',
  'mastermind.ask.score':
    'Digamos que o código é {{pegs}} `{{code}}`. Dê um palpite que receba {{black}} em preto, {{white}} em branco.',
  'mastermind.ask.rule-out': 'Dê um palpite sem nenhuma cor descartada.',
  'mastermind.ask.count': 'Ponha todos os pinos do código, em qualquer ordem.',
  'mastermind.ask.place': 'Ponha a cor certa na posição {{place}}. As outras são livres.',
  'mastermind.ask.narrow':
    'Há {{codes}} códigos possíveis. Dê um primeiro palpite que deixe no máximo {{most}}, sejam quais forem os marcadores.',
  'mastermind.ask.probe':
    'Restam estes códigos: {{codes}}. Dê um palpite que receberia marcadores diferentes de cada um.',

  'mastermind.practice.right': '`{{guess}}` está certo.',
  'mastermind.practice.example': 'Uma resposta certa é `{{guess}}`.',
  'mastermind.practice.scored': '`{{guess}}` recebe {{black}} em preto, {{white}} em branco.',
  'mastermind.practice.leaves': 'No pior caso, `{{guess}}` deixa {{left}} códigos.',
  'mastermind.practice.alike':
    '`{{guess}}` receberia os mesmos marcadores de cada um destes: {{codes}}.',
  'mastermind.practice.ruled-out': 'Descartadas: {{colours}}.',
  'mastermind.practice.lucky': 'Esse era o código, mas só por sorte.',

  'mastermind.topic.pins': 'Ler os marcadores',
  'mastermind.topic.repeats': 'Repetições',
  'mastermind.topic.ruling-out': 'Descartar cores',
  'mastermind.topic.counting': 'Contar uma cor',
  'mastermind.topic.places': 'Fixar uma posição',
  'mastermind.topic.checking': 'Conferir cada linha',
  'mastermind.topic.first-guess': 'O primeiro palpite',
  'mastermind.topic.probes': 'Palpites de teste',

  'mastermind.lesson.pins':
    'Um pino da cor certa no lugar certo recebe um marcador **preto**. A cor certa no lugar errado recebe um **branco**. Os marcadores não dizem quais pinos os receberam.',
  'mastermind.lesson.repeats':
    'Cada pino do código dá **no máximo um marcador**, preto antes de branco. Se o código tem um vermelho e você põe três, só um deles recebe marcador.',
  'mastermind.lesson.ruling-out':
    'Uma linha **sem marcadores** descarta todas as suas cores. Uma linha com um marcador por pino descarta todas as outras. E quando pinos já conhecidos explicam todos os marcadores de uma linha, as outras cores dela estão fora.',
  'mastermind.lesson.counting':
    'Some pretos e brancos: isso é **quantos pinos da linha estão no código**. Uma linha de uma só cor conta essa cor. Nas outras, desconte os marcadores dos pinos que você já conhece.',
  'mastermind.lesson.places':
    'Os **marcadores pretos** indicam posições. Se só um pino pode ter recebido um preto, ele está no lugar. Se uma única troca ganha ou perde um preto, essa posição está resolvida. Sem preto, nenhum pino da linha está no lugar.',
  'mastermind.lesson.checking':
    'Antes de jogar um palpite, **suponha que ele é o código** e avalie cada linha anterior com ele. Se alguma linha recebesse marcadores diferentes dos que tem, seu palpite não pode ser o código.',
  'mastermind.lesson.first-guess':
    'O primeiro palpite serve para **dividir os códigos por igual**, e uma linha de uma só cor é a que faz isso pior. Com seis cores, dois pares têm o melhor pior caso, e um par com outras duas cores chega perto. Com mais cores, teste mais delas de uma vez.',
  'mastermind.lesson.probes':
    'Quando os códigos que restam são muito parecidos, tentar um por um é lento. Um **palpite de teste** não pode ser o código, mas recebe marcadores diferentes de cada um, então o palpite seguinte vence com certeza.',
};
