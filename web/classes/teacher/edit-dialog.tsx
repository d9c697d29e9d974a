import type { JSX, TargetedInputEvent } from 'preact';
import type { VersionedEdit } from '../../admin/use-versioned-edit';
import { FormDialog } from '../../ui/dialog';
import type { FormProps } from '../../ui/form';

export type Edit<Values> = Omit<VersionedEdit<unknown, Values>, 'save'>;

interface Props<Values> extends Pick<FormProps, 'action' | 'disabled' | 'onSubmit' | 'children'> {
  readonly title: string;
  readonly wide?: boolean;
  readonly edit: Edit<Values>;
  readonly onClose: () => void;
}

/** Shows the form of a `useVersionedEdit`, whose draft is dropped when the dialog is closed. */
export function EditDialog<Values>({
  edit,
  onClose,
  children,
  ...dialog
}: Props<Values>): JSX.Element {
  const close = (): void => {
    edit.drop();
    onClose();
  };
  return (
    <FormDialog {...dialog} hasWork={edit.hasWork} onClose={close}>
      {children}
      {edit.notice}
    </FormDialog>
  );
}

/** Gives the properties that tie a `Field` to one of an edit's texts. */
export function bind<Name extends string, Values extends Record<Name, string>>(
  { values, change }: Edit<Values>,
  name: Name,
): { name: Name; value: string; onInput: (event: TargetedInputEvent<HTMLInputElement>) => void } {
  return {
    name,
    value: values[name],
    onInput: ({ currentTarget }): void =>
      change({ [name]: currentTarget.value } as Partial<Values>),
  };
}
