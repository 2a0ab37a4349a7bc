import type { sound as english } from '../en/sound.js';
import type { Translation } from '../translation.js';

export const sound: Translation<typeof english> = {
  'command.games.sound': 'Ouça suas partidas no seu canal de voz, ou desligue o som',
  'sound.on':
    'Som ligado: suas partidas públicas neste servidor são ouvidas em {{channel}}. Ele para quando você sai, o desliga ou fica {{minutes}} minutos sem jogar.',
  'sound.off': 'Som desligado para as suas partidas.',
  'sound.full':
    'O painel de efeitos sonoros deste servidor não tem espaço para meus quatro sons, então completo com os do Discord.',
  'sound.forbidden':
    'Não posso adicionar meus sons aqui, então uso os do Discord. Para isso preciso de **Criar expressões**.',
  'sound.link':
    'Alguém com **Gerenciar servidor** pode me dar aqui tudo de que o som precisa: {{link}}',
  'sound.refuse.no-bot':
    'O som precisa de um canal de voz em um servidor que tenha adicionado meu bot.',
  'sound.refuse.not-in-voice': 'Entre primeiro em um canal de voz deste servidor e tente de novo.',
  'sound.refuse.elsewhere':
    'Só posso estar em um canal de voz por servidor, e já estão me ouvindo em {{channel}}. Entre lá e tente de novo.',
  'sound.refuse.permissions': 'No seu canal de voz me falta **{{permissions}}**.',
  'sound.refuse.no-soundboard': 'Um palco não tem efeitos sonoros. Vá para um canal de voz.',
  'sound.refuse.silenced':
    'Estou silenciado ou sem áudio nesse canal, então o Discord não tocaria nada. Um moderador pode mudar isso.',
  'sound.refuse.unanswered':
    'O Discord não me deixou entrar no seu canal de voz. Se ele estiver cheio, tente outro.',
  'permission.Connect': 'Conectar',
  'permission.Speak': 'Falar',
  'permission.UseSoundboard': 'Usar efeitos sonoros',
  'door.sound': 'Ligar/desligar som',
};
