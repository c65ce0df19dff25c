// The wording of the first screen, which the build splits into a file for each language.
// A dictionary that is made from another comes after it.
import './board.ts';
import './play.ts';
import './shell.ts';
import './speech.ts';
import './terms.ts';
