import { accept, ERROR_CODES, type Range, type Refusal, type Refuse, type Result, refuseAny } from '@pegroom/core';
import * as z from 'zod';
// Not in the index, whose side effect would put every module of the package into a room's first load.
import './zod.ts';

export type { ErrorCode } from '@pegroom/core';

/** Why a message or a file is refused. A game's own reasons are in its folder in the core. */
interface MessageReasons {
  bad_field: { field: string; detail: string };
  message_too_large: { kib: number };
  unknown_event: { events: readonly string[] };
  token_missing: Range;
  bad_token: Range;
  body_not_json: undefined;
  no_such_path: undefined;
  wrong_method: { method: string };
  no_such_game: { games: number };
  too_many_tokens: { max: number };
  name_missing: undefined;
  name_too_long: { max: number };
  bad_rounds: { max: number };
  bad_clock: Range;
  slow_with_clock: undefined;
  saved_game_too_large: undefined;
  not_json: undefined;
  other_version: undefined;
  bad_saved_field: { field: string };
}

interface LessonReasons {
  not_a_lesson: undefined;
  lesson_not_json: { detail: string };
  newer_lesson: { version: number };
  lesson_too_large: { kib: number };
  bad_step_count: { max: number; given: number };
  too_many_costly_steps: { max: number };
  bad_step: { step: number; cause: Refusal };
  question_needs_vote: undefined;
  game_has_no_secret: undefined;
  homework_needs_lesson: undefined;

  no_such_step: undefined;
  no_such_option: undefined;
  not_in_report: undefined;
  no_such_time_zone: undefined;
  no_question: undefined;
  question_open: undefined;
  answered_already: undefined;
  not_homework: undefined;
  not_in_homework: undefined;
  homework_closed: undefined;
  no_such_team: undefined;
  team_still_voting: undefined;
  team_must_vote: undefined;
}

interface ServerReasons {
  no_such_room: undefined;
  room_deleted: undefined;
  room_damaged: undefined;
  store_unavailable: undefined;
  restarting: undefined;
  too_fast: undefined;
  too_many_rooms: undefined;
  too_many_codes: undefined;
  too_many_reactions: undefined;
  too_many_reports: undefined;
  watch_code_only: undefined;
  projector_key_revoked: undefined;
  not_in_room: undefined;
  spectator_only: undefined;
  spectating: undefined;
  not_class_host: undefined;
}

/** A client makes these itself. */
interface ClientReasons {
  connection_closed: undefined;
  unreadable_answer: undefined;
  computer_failed: undefined;
}

interface RoomReasons {
  name_needed: undefined;
  seat_moved: undefined;
  seat_removed: undefined;
  seat_left: undefined;
  seat_key_spent: { minutes: number };
  too_many_seat_moves: { max: number };
  board_changed: undefined;
  creator_lists: undefined;
  game_too_long: undefined;
  room_too_long: undefined;
  not_in_mode: { command: string; modes: readonly string[] };

  not_in_game: { command: string; game: string };
  secret_not_set: undefined;
  round_ended: undefined;
  round_not_ended: undefined;
  nothing_to_undo: undefined;
  nothing_to_restart: undefined;
  nothing_to_give_up: undefined;
  hints_off: undefined;

  boards_paused: undefined;
  boards_ended: undefined;
  no_undo: undefined;
}

interface ModeReasons {
  run_is_full: undefined;
  run_computer_sets_code: undefined;

  match_is_full: undefined;
  match_over: undefined;
  match_not_over: undefined;
  no_opponent: undefined;
  opponent_left: undefined;
  claim_too_soon: { seconds: number };
  slow_claim_too_soon: { days: number };
  you_break: undefined;
  you_make: undefined;

  race_is_full: { max: number };
  race_is_empty: undefined;
  race_not_started: undefined;
  race_over: undefined;
  race_not_over: undefined;
  race_computer_sets_code: undefined;
  creator_runs_race: undefined;
  not_in_round: undefined;
  done_with_round: undefined;
  no_such_player: undefined;

  class_locked: undefined;
  class_is_full: { max: number };
  class_outgrown: undefined;
  class_computer_sets_code: undefined;
  teacher_has_board: undefined;
  teacher_only: undefined;
  students_vote: undefined;
  not_your_move: undefined;
  no_such_student: undefined;
  name_blank: undefined;
  not_on_board: undefined;
  no_vote: undefined;
  vote_open: undefined;
  vote_open_already: undefined;
  no_boards: undefined;
  boards_under_way: undefined;
  next_code_not_set: undefined;
}

export type ProtocolReasons = MessageReasons &
  LessonReasons &
  ServerReasons &
  ClientReasons &
  RoomReasons &
  ModeReasons;

export const refuse: Refuse<ProtocolReasons> = refuseAny;

/** A refusal on the wire. `message` is in English. A server of the first release sends no `reason` or `params`. */
const roomErrorSchema = z.object({
  code: z.enum(ERROR_CODES),
  message: z.string(),
  reason: z.string().optional(),
  params: z.record(z.string(), z.unknown()).optional(),
});

export const refusedSchema = z.object({ ok: z.literal(false), error: roomErrorSchema });

export type RoomError = z.infer<typeof roomErrorSchema>;
export type RefusedAck = z.infer<typeof refusedSchema>;

/** Options for a zod check, so that `parseMessage` answers with this refusal when the check fails. */
export function failsAs({ error }: { readonly error: Refusal }): { message: string; params: { refusal: Refusal } } {
  return { message: error.reason, params: { refusal: error } };
}

/** For a transform that runs one of the rules' own checks. */
export function valueOrIssue<Value>(result: Result<Value>, context: z.RefinementCtx): Value {
  if (result.ok) return result.value;
  context.addIssue({ code: 'custom', ...failsAs(result) });
  return z.NEVER;
}

/** Checks what arrived. The refusal names the first field that is wrong. */
export function parseMessage<Value>(schema: z.ZodType<Value>, message: unknown): Result<Value> {
  const parsed = schema.safeParse(message);
  if (parsed.success) return accept(parsed.data);
  const [issue] = parsed.error.issues;
  const refusal: Refusal | undefined = issue?.code === 'custom' ? issue.params?.refusal : undefined;
  if (refusal) return { ok: false, error: refusal };
  return refuse('bad_request', 'bad_field', {
    field: issue?.path.join('.') || 'payload',
    detail: issue?.message ?? '',
  });
}
