export const refusals = {
  'upload.refused': 'Discord refuses my uploads here, so this comes without its picture or file.',
  'button.channel': 'Play here',
  'thread.refused.permission':
    'Discord will not let me open a thread. An admin can check that I have **{{permission}}** here.',
  'thread.refused.slowed':
    'Discord limits how fast I may open threads. I can open the next {{time}}.',
  'thread.refused.name':
    'Discord refuses even a plain name for a thread. An admin can check this server’s AutoMod rules.',
  'thread.refused.capped':
    'This server has as many active threads as Discord allows. A moderator can close some.',
} as const;
