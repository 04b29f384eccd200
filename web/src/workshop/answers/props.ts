import type { Setup } from "../project";
import type { Subject } from "../subject";

export interface AnswerProps {
  subject: Subject;
  choose: (choice: Partial<Setup>) => void;
  /** Changes a file of the project, as it is now. */
  write: (file: string, edit: (text: string) => string) => void;
}
