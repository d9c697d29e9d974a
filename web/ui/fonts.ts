// Each file declares every subset with its Unicode range; a browser fetches only those it draws.
import '@fontsource/ibm-plex-mono/600.css';
import '@fontsource/inter/400.css';
import '@fontsource/inter/600.css';
import '@fontsource/tektur/600.css';
import '@fontsource/tektur/800.css';
