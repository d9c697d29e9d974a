import '../ui/fonts';
import '../ui/tokens.css';
import '../ui/base.css';
import { render } from 'preact';
import { TypeGame } from '../typing';

render(<TypeGame />, document.getElementById('app')!);
