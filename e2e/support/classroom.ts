import { expect } from '@playwright/test';
import { RoomClient } from '../../packages/client/src/index.ts';
import { Person } from './person.ts';

export const codeOf = ({ page }) => /\/r\/(\w+)/.exec(page.url())[1];

/** The tab that the teacher's button opens. */
export async function openProjector(teacher, { viewport }) {
  const opened = teacher.page.context().waitForEvent('page');
  await teacher.button('Open the projector view').click();
  const projector = new Person(await opened, teacher.homeUrl);
  await projector.page.setViewportSize(viewport);
  await projector.page.locator('.projector').waitFor();
  return projector;
}

/** Students without a browser, for where there are too many to give each one. */
export async function crowd(server, code, names) {
  const students = [];
  for (const name of names) {
    students.push(new RoomClient(`http://127.0.0.1:${server.port}`, { code, name, as: 'player' }));
    server.clients.push(students.at(-1));
    await students.at(-1).until();
  }
  return students;
}

/** Once the room has given the student something to do. */
export async function play(student, ...commands) {
  await student.until(({ view }) => view.lesson.voting || view.lesson.boards?.status === 'playing');
  for (const command of commands) expect(await student.send(command)).toMatchObject({ ok: true });
}

export const guess = (code) => ({ type: 'guess', code });
export const jump = ({ from, to }) => ({ type: 'jump', from, to });
export const vote = (move) => ({ type: 'vote', move });
