import type { Room } from './places.js';
import type { Choices, FormBody, MessageBody } from './rules.js';

export interface Upload {
  name: string;
  bytes: Buffer;
}

type Control = MessageBody['components'][number]['components'][number];

/** What a person sees after doing something: a message, a form, or suggestions. */
export class Shown {
  form?: FormBody;
  choices?: Choices;
  files: Upload[] = [];

  constructor(
    readonly id: string,
    readonly room: Room,
    readonly body: Partial<MessageBody>,
    readonly isPrivate: boolean,
  ) {}

  get raw(): string {
    return this.body.content ?? '';
  }

  /** As rendered, without its markup. */
  get text(): string {
    return this.raw.replace(/^(###|-#) /gm, '').replace(/\\(.)|[*`\u200b]/g, '$1');
  }

  get controls(): Control[] {
    return (this.body.components ?? []).flatMap(({ components }): Control[] => components);
  }

  /** The labels of the buttons that can be pressed. */
  get buttons(): string[] {
    return this.controls.flatMap((control) =>
      control.type === 2 && !control.disabled ? [control.label] : [],
    );
  }

  get options(): { menu: string; label: string; value: string }[] {
    return this.controls.flatMap((control) =>
      control.type === 3 ? control.options.map((option) => ({ ...option, menu: control.custom_id })) : [],
    );
  }

  idOf(label: string): string {
    const button = this.controls.find(
      (control) => control.type === 2 && !control.disabled && control.label === label,
    );
    if (!button) throw new Error(`No button "${label}" under: ${this.text}`);
    return button.custom_id;
  }
}
