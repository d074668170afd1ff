import { msg } from '@lit/localize';
import { getLesson, isLessonName } from '@pegroom/lessons';
import { planSchema, readRoomCode } from '@pegroom/protocol';
import { describeRefusal, languageTag } from '@pegroom/words';
import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import * as z from 'zod';
import { gameSetupCode } from '../../modes/settings-form.ts';
import { whenLoaded } from '../../parts/lazy.ts';
import { readPageState } from '../../parts/storage.ts';
import { notice } from '../../parts/top-bar.ts';
import type { Device } from '../device.ts';
import { readLessonLink } from './lesson-link.ts';
import './editor-screen.ts';
import './homework-screen.ts';
import './lesson-screen.ts';
import './library-screen.ts';
import './lessons.css';

const pageStateSchema = z.object({ opened: planSchema });

/** A file's lesson is in the tab's history entry, and a link's is in the address. */
function openedScreen(device: Device): TemplateResult {
  const opened = readPageState(pageStateSchema)?.opened;
  const lesson = opened ? ({ ok: true, value: opened } as const) : readLessonLink(location.hash);
  if (lesson?.ok) return html`<lesson-screen .device=${device} .plan=${lesson.value}></lesson-screen>`;
  return notice(
    msg('This lesson cannot be opened'),
    lesson
      ? describeRefusal(lesson.error)
      : msg('The link was cut short or damaged on its way. Copy all of it, or ask for the lesson as a file.'),
  );
}

function screenAt(device: Device, [section, name, ...rest]: readonly string[]): TemplateResult | undefined {
  if (!section) return html`<library-screen .device=${device}></library-screen>`;
  if (!name && section === 'open') return openedScreen(device);
  if (!name && isLessonName(section))
    return html`<lesson-screen .device=${device} .name=${section} .plan=${getLesson(section, languageTag())}></lesson-screen>`;
  if (!name || rest.length > 0) return undefined;
  if (section === 'edit')
    return html`${keyed(name, html`<editor-screen .device=${device} .lessonId=${name}></editor-screen>`)}`;
  if (section !== 'homework') return undefined;
  return html`<homework-screen .device=${device} .code=${readRoomCode(name)}></homework-screen>`;
}

/** `path` is what follows `/lessons`. */
export function lessonsScreen(device: Device, path: readonly string[], missing: TemplateResult): TemplateResult {
  return whenLoaded(gameSetupCode(), () => screenAt(device, path) ?? missing);
}
