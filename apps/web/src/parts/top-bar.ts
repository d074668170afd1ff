import '../language/language-picker.ts';
import { html, type TemplateResult } from 'lit';
import logo from '../logo.svg';
import './top-bar.css';

export function topBar(extras?: TemplateResult): TemplateResult {
  return html`
    <header class="top-bar">
      <a class="brand" href="./"><img src=${logo} alt="" />Pegroom</a>
      ${extras}
      <language-picker></language-picker>
    </header>
  `;
}
