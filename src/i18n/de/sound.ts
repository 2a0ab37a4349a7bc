import type { sound as english } from '../en/sound.js';
import type { Translation } from '../translation.js';

export const sound: Translation<typeof english> = {
  'command.games.sound': 'Deine Spiele in deinem Sprachkanal hören oder den Ton ausschalten',
  'sound.on':
    'Der Ton ist an: Deine öffentlichen Spiele auf diesem Server sind in {{channel}} zu hören. Er endet, wenn du gehst, ihn ausschaltest oder {{minutes}} Minuten lang nicht ziehst.',
  'sound.off': 'Der Ton für deine Spiele ist aus.',
  'sound.full':
    'Auf dem Soundboard dieses Servers ist nicht für alle meine vier Sounds Platz, daher springen die von Discord ein.',
  'sound.forbidden':
    'Ich darf hier keine eigenen Sounds hinzufügen, daher springen die von Discord ein. Dafür brauche ich **Ausdrücke erstellen**.',
  'sound.link':
    'Wer **Server verwalten** hat, kann mir hier alles geben, was der Ton braucht: {{link}}',
  'sound.refuse.no-bot':
    'Für den Ton braucht es einen Sprachkanal auf einem Server, der meinen Bot hinzugefügt hat.',
  'sound.refuse.not-in-voice':
    'Tritt zuerst einem Sprachkanal dieses Servers bei und versuch es dann noch einmal.',
  'sound.refuse.elsewhere':
    'Ich kann pro Server nur in einem Sprachkanal sein, und in {{channel}} hören andere zu. Geh dorthin und versuch es noch einmal.',
  'sound.refuse.permissions': 'In deinem Sprachkanal fehlt mir **{{permissions}}**.',
  'sound.refuse.no-soundboard': 'Eine Stage hat kein Soundboard. Wechsle in einen Sprachkanal.',
  'sound.refuse.silenced':
    'Ich bin in diesem Kanal stumm- oder taubgeschaltet, daher würde Discord nichts abspielen. Ein Moderator kann das aufheben.',
  'sound.refuse.unanswered':
    'Discord hat mich nicht in deinen Sprachkanal gelassen. Wenn er voll ist, versuch einen anderen.',
  'permission.Connect': 'Verbinden',
  'permission.Speak': 'Sprechen',
  'permission.UseSoundboard': 'Soundboard verwenden',
  'door.sound': 'Ton an/aus',
};
