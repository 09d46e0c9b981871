window.heard = [];
window.inGame = (tag, selector) => document.querySelector(tag).shadowRoot.querySelector(selector);

const hear = (type, wordsOf) =>
  addEventListener(type, (event) => window.heard.push(wordsOf(event)));
hear('game-win', ({ detail }) => `won in ${detail.moves}`);
hear('game-error', ({ detail }) => detail.error.message);
hear('error', ({ message }) => message);
hear('securitypolicyviolation', ({ violatedDirective }) => violatedDirective);

addEventListener('click', ({ target }) => {
  if (target.id === 'resume') document.querySelector('snake-game').game.resume();
});
