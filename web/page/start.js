// Loads the page's modules, and says so if one of them fails. It imports nothing itself, so that it always runs.
document.body.classList.add('started');
import('./main.js').catch((error) => {
  document.body.classList.add('failed');
  document.querySelector('#failure small')?.append(String(error));
});
