// The teacher's pages, and the stage, which they preview.
export { FinalsPage } from "../final/finals_page";
export { StagePage } from "../final/stage_page";
export { TeacherPage } from "../teacher/teacher_page";
