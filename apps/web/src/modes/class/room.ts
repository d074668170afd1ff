import { msg, str } from '@lit/localize';
import { hasControls, isHomework, nameOf, studentTask } from '@pegroom/client';
import type { Move } from '@pegroom/core';
import { type ClassSettings, type Hint, recordOf } from '@pegroom/protocol';
import { html, nothing, type TemplateResult } from 'lit';
import { gameUi } from '../../games/index.ts';
import { button } from '../../parts/button.ts';
import { elementCode, Lazy, lazyElement, whenLoaded } from '../../parts/lazy.ts';
import type { ModeRoom, RoomContext } from '../mode.ts';
import { gameBoard, givingUp, nextRoundButton, reviewButton } from '../room/board.ts';
import { invitationCard, soFarCard, watchCard } from '../room/cards.ts';
import { playerChip, playerStrip } from '../room/players.ts';
import { describeStep, isHomeworkClosed, isInUse, lessonDetail, lessonNews, ownGameShown, teamName } from './detail.ts';
import './room.css';

const classBoardCode = new Lazy(() => import('./class-board.ts'));
const questionCode = new Lazy(() => import('./question.ts'));
const teamsCode = new Lazy(() => import('./teams.ts'));
const homeworkCode = new Lazy(() => import('./homework.ts'));
const stepsCode = new Lazy(() => import('./steps.ts'));

function players(context: RoomContext): TemplateResult {
  const { room } = context;
  const { you, players } = room.view;
  const self =
    you.role === 'student'
      ? html`<li class="chip"><span class="chip-words"><bdi>${you.name}</bdi><small>${you.team ? teamName(you.team) : msg('you')}</small></span></li>`
      : undefined;
  const step = describeStep(room.view);
  // In homework the teacher is nearly always away, and that is no news.
  const people =
    self && isHomework(room.view)
      ? { first: self }
      : { first: playerChip(room, players[0], [msg('teacher')]), second: self };
  return html`${playerStrip(context, people)} ${step ? html`<p class="step-title" dir="auto">${step}</p>` : nothing}`;
}

function buttons(context: RoomContext): TemplateResult[] {
  const { you, lesson } = context.room.view;
  if (you.marks) return homeworkCode.loaded.homeworkButtons(context);
  if (you.bestGame) return [button(msg('Review my game'), () => context.open('my-game'))];
  return lesson?.boards ? [] : [...reviewButton(context), ...nextRoundButton(context)];
}

/** A vote that the server has not answered yet. While the server is down, the page holds it. */
function pendingVote({ pending }: RoomContext): Move | undefined {
  return pending.flatMap((command) => (command.type === 'vote' ? [command.move] : [])).pop();
}

function playerBoard(context: RoomContext, hint: Hint | undefined): TemplateResult {
  const { view } = context.room;
  const task = studentTask(view);
  const turn = task && {
    vote: task === 'vote' ? { cast: view.you.vote, pending: pendingVote(context) } : undefined,
    given: (task === 'shared board' ? view.lesson?.holder : view.lesson?.boards)?.given ?? 0,
    canRestart: task === 'own board',
  };
  const votes =
    task === 'vote' &&
    view.you.teamVote &&
    whenLoaded([teamsCode, gameUi(view.game).lesson], () => teamsCode.loaded.teamVotes(context));
  return html`${votes || nothing} ${gameBoard(context, hint, { buttons: buttons(context), turn })}`;
}

function spectatorBoard(context: RoomContext): TemplateResult {
  const { view } = context.room;
  const { pointer, tally, boards } = view.lesson ?? {};
  const presentation = {
    board: whenLoaded([classBoardCode, gameUi(view.game).lesson], () => classBoardCode.loaded.classBoard(view)),
    shown: pointer ?? tally ?? boards?.spotlight,
    isFixed: boards !== undefined || ownGameShown(view) !== undefined,
  };
  return gameBoard(context, undefined, { buttons: buttons(context), presentation });
}

function question(context: RoomContext): TemplateResult {
  const { room, send } = context;
  const { view } = room;
  const mayAnswer = view.you.role === 'student' && view.question?.open && !isHomeworkClosed(room);
  const choose = mayAnswer ? (option: number) => void send({ type: 'answer', option }) : undefined;
  return whenLoaded([questionCode, gameUi(view.game).lesson], () => questionCode.loaded.questionBoard(view, choose));
}

function homeworkBoard(context: RoomContext, hint: Hint | undefined): TemplateResult {
  const { view } = context.room;
  const { progressGrid, stepStrip } = homeworkCode.loaded;
  if (view.progress) return progressGrid(context);
  const shown = view.question
    ? question(context)
    : isHomeworkClosed(context.room) && context.game.board(recordOf(view), view.game);
  const own = shown ? html`${shown}<div class="buttons actions">${buttons(context)}</div>` : playerBoard(context, hint);
  return html`${stepStrip(context)} ${own}`;
}

function board(context: RoomContext, hint: Hint | undefined): TemplateResult {
  const { room, pending } = context;
  const { view } = room;
  if (view.progress || view.you.marks) return whenLoaded([homeworkCode], () => homeworkBoard(context, hint));
  const play = hasControls(view) ? playerBoard(context, hint) : undefined;
  const asked = view.question && question(context);
  if (view.you.role !== 'host') return asked ?? play ?? spectatorBoard(context);
  return whenLoaded(
    [
      elementCode('teacher-controls', () => import('./teacher-controls.ts')),
      gameUi(view.game).lesson,
      ...(view.plan ? [stepsCode] : []),
    ],
    () => html`
      ${view.plan ? html`<step-controls class="contents" .context=${context}></step-controls>` : nothing}
      <teacher-controls class="contents" .room=${room} .pending=${pending} .play=${play} .question=${asked}></teacher-controls>
    `,
  );
}

function cards(context: RoomContext): TemplateResult {
  const { you, lesson, students = {}, plan, progress } = context.room.view;
  if (you.marks) return whenLoaded([homeworkCode], () => homeworkCode.loaded.studentCard(context));
  if (you.role !== 'host') return html`${soFarCard(context)} ${you.role === 'student' ? nothing : watchCard(context)}`;
  const isUrgent = Object.keys(students).length === 0;
  const isLarge = isUrgent || !isInUse(context.room.view);
  const warning = lesson?.locked ? msg('The room is locked.') : undefined;
  const planCard = progress
    ? whenLoaded([homeworkCode], () => homeworkCode.loaded.deadlineCard(context))
    : plan && whenLoaded([stepsCode], () => html`${stepsCode.loaded.stepsCard(context)}`);
  // A prepared lesson goes straight to the projector, which shows the invitation itself.
  const needsProjector = plan && !progress && isUrgent;
  return html`
    ${needsProjector ? lazyElement('key-card', () => import('./key-card.ts'), html`<key-card class="contents" right="projector" .count=${lesson?.keys?.projector ?? 0} .context=${context}></key-card>`) : nothing}
    ${planCard}
    ${invitationCard(context, { title: msg('Join this class'), isUrgent, isLarge, warning })}
    ${lazyElement('teacher-panel', () => import('./teacher-panel.ts'), html`<teacher-panel class="contents" .context=${context} .hasProjectorCard=${!needsProjector}></teacher-panel>`)}
  `;
}

export const room: ModeRoom<ClassSettings> = {
  players,
  board,
  cards,
  headline: ({ room }) =>
    room.view.you.marks && !room.view.question && isHomeworkClosed(room) ? msg('Homework') : undefined,
  notice: ({ room }) => lessonDetail(room.view),
  advice(context) {
    if (context.room.view.you.marks && isHomeworkClosed(context.room)) return msg('This homework has closed.');
    const move = pendingVote(context);
    return move && msg(str`Your vote is waiting for the server: ${context.game.describeMove(move)}.`);
  },
  announce: (before, after) => ({
    events: [
      after.step?.index !== before.step?.index && describeStep(after),
      after.you.team !== before.you.team && after.you.team && teamName(after.you.team),
    ].flatMap((news) => (news ? `${news}.` : [])),
    details: lessonNews(before, after),
  }),
  predict(view, command) {
    if (command.type !== 'setOptions' || !view.lesson) return view;
    const { type, ...options } = command;
    return { ...view, lesson: { ...view.lesson, ...options } };
  },
  /** A student must not miss the teacher's next task. */
  closesPage(before, after, page) {
    const hasNewTask = studentTask(after) !== undefined && studentTask(after) !== studentTask(before);
    const isAsked = after.you.role === 'student' && !!after.question?.open && !before.question?.open;
    return hasNewTask || isAsked || (page === 'my-game' && !after.you.bestGame && !after.you.marks);
  },
  joinWords: (room) => ({
    title: msg(str`Join ${nameOf(room.view.players[0])}’s class`),
    about: isHomework(room.view)
      ? whenLoaded([homeworkCode], () => homeworkCode.loaded.aboutHomework(room))
      : undefined,
    action: msg('Join the class'),
    noSeat: msg('This class is locked. Ask the teacher to let you in.'),
    noName: room.view.lesson?.generatedNames ? msg('In this class you are given a name.') : undefined,
    hasNoAudience: isHomework(room.view),
  }),
  resignation: (view) => (view.progress ? undefined : givingUp(view)),
  leavingQuestion: ({ you }) =>
    you.role === 'host'
      ? msg(
          'Leave this class? This device will forget that you host it, and only your private link can bring you back.',
        )
      : undefined,
};
