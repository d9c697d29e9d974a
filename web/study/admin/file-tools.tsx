import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../app/translate';
import { Form } from '../../ui/form';
import { courses, type ManagedCourse, type Part } from './api';
import { ToolButton } from './fields';
import { ImportDialog } from './import-dialog';

interface Props {
  readonly course: ManagedCourse;
  readonly part: Part;
  readonly onDone: (news: string) => void;
  /** Other buttons. */
  readonly children: ComponentChildren;
}

/** Import and Export. */
export function FileTools({ course, part, onDone, children }: Props): JSX.Element {
  const [isImporting, setImporting] = useState(false);
  return (
    <div class="buttons">
      {children}
      <ToolButton text={t('admin.words.import')} onClick={() => setImporting(true)} />
      <Form
        action={t('admin.rankings.export')}
        tone="plain"
        onSubmit={() => courses.export(course.id, part)}
      />
      {isImporting && (
        <ImportDialog
          course={course.id}
          {...{ part, onDone }}
          onClose={() => setImporting(false)}
        />
      )}
    </div>
  );
}
