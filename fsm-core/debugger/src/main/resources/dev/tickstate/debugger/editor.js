// The editor's frame: its files, undo, what was saved and repaired, problems, and the file's text.
import { post } from './api.js';
import { byId, element, onPick, row, setCells, setOptions, setText, showList } from './dom.js';
import { addState, edit, isFrozen, openFile, select, stateNamed } from './draft.js';
import './forms.js';
import './gestures.js';
import { onDraw, refresh, session } from './session.js';
import './standins.js';

const text = byId('text');

/** The version that the text dialog was opened with. */
let opened = null;

function statusOf({ problems, saved, trouble, clashes, locked, leftOver }, alone) {
  const errors = problems.filter((problem) => problem.error).length;
  const count = `${errors} ${errors === 1 ? 'error' : 'errors'}`;
  if (locked) return ['bad', locked];
  if (leftOver) return ['bad', 'An earlier run left a draft of this file that was never saved.'];
  if (clashes.length) return ['bad', 'The file was changed elsewhere, on the same lines.'];
  if (errors) return ['bad', `${saved ? 'The file has' : 'Not saved yet:'} ${count}. The last valid chart runs on.`];
  if (trouble) return ['bad', trouble];
  return ['good', alone ? 'Saved.' : 'Saved, and in the game.'];
}

function openText(line) {
  opened = session.draft.version;
  text.value = session.draft.text;
  byId('text-dialog').showModal();
  const lines = text.value.split('\n');
  const start = lines.slice(0, Math.max(0, line - 1)).reduce((sum, each) => sum + each.length + 1, 0);
  text.focus();
  text.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  text.scrollTop = text.scrollHeight * (line - 8) / lines.length;
}

function goToProblem({ file, line, state, row: index }) {
  if (file !== session.file) return session.view.editor.files.includes(file) && openFile(file);
  if (index >= 0) return select(session.selected, index);
  return state >= 0 ? select(session.draft.states[state].name) : openText(line);
}

function showFindings(draft, alone) {
  const [tone, words] = statusOf(draft, alone);
  byId('edit-status').className = tone;
  setText(byId('edit-status'), words);
  showList(byId('problems'), draft.problems, () => row('button', '', 2), (button, problem) => {
    button.className = `row ${problem.error ? 'error' : 'warning'}`;
    setCells(button, `${problem.file === draft.file ? 'Line ' : `${problem.file}:`}${problem.line}`, problem.message);
    onPick(button, () => goToProblem(problem));
  });
  showList(byId('repairs'), draft.repairs, () => element('p', ''), (line, repair) => setText(line, `Repaired: ${repair}`));
  byId('left-over').hidden = !draft.leftOver || Boolean(draft.locked);
  setText(byId('unkept'), draft.unkept);
  byId('clash').hidden = !draft.clashes.length;
  setText(byId('my-lines'), draft.clashes.map(({ mine }) => mine || '(deleted)\n').join('…\n'));
  setText(byId('their-lines'), draft.clashes.map(({ theirs }) => theirs || '(deleted)\n').join('…\n'));
}

onDraw(({ editor }) => {
  const { draft } = session;
  byId('edit').hidden = !editor || editor.alone;
  byId('edit').disabled = !draft && (Boolean(editor?.locked) || !editor?.files.length);
  byId('edit').title = editor?.locked || 'Edit the chart files (F)';
  setText(byId('edit'), draft ? 'Stop editing' : editor?.leftOver.length ? 'Edit (unsaved draft)' : 'Edit');
  if (!draft || !editor) return;
  setOptions(byId('file'), editor.files.map((file) => [file, editor.leftOver.includes(file) ? `${file} (unsaved draft)` : file]));
  if (byId('file').value !== draft.file) byId('file').value = draft.file;
  const frozen = isFrozen(draft);
  byId('new-file').hidden = editor.alone;
  byId('new-file').disabled = byId('show-text').disabled = frozen;
  byId('add-state').disabled = frozen || !draft.readable;
  byId('undo').disabled = frozen || !draft.canUndo;
  byId('redo').disabled = frozen || !draft.canRedo;
  showFindings(draft, editor.alone);
});

byId('edit').onclick = () => {
  const { editor, machines, machine } = session.view;
  const own = machines.find(({ name }) => name === machine?.name)?.files.find((file) => editor.files.includes(file));
  openFile(session.draft ? null : editor.leftOver[0] ?? own ?? editor.files[0]);
};
byId('file').onchange = () => openFile(byId('file').value);
byId('undo').onclick = () => edit('undo');
byId('redo').onclick = () => edit('redo');
byId('use-mine').onclick = () => edit('resolve', () => ({ mine: true }));
byId('use-theirs').onclick = () => edit('resolve', () => ({ mine: false }));
byId('restore-draft').onclick = () => edit('left-over', () => ({ restore: true }));
byId('discard-draft').onclick = () => edit('left-over', () => ({ restore: false }));
byId('add-state').onclick = () => {
  const { draft, selected } = session;
  const sibling = stateNamed(draft, selected);
  const parent = draft.outline.states[draft.states.indexOf(sibling)]?.parent;
  addState(draft.states[parent]?.name ?? '', sibling?.region ?? '');
};

byId('show-text').onclick = () => openText(0);
byId('apply-text').onclick = async () => {
  await edit('text', () => ({ version: opened, text: text.value }));
  byId('text-dialog').close();
};

byId('new-file').onclick = () => {
  byId('new-name').value = '';
  setText(byId('new-problem'), '');
  setOptions(byId('new-source'), [['', 'one idle state'], ...session.view.editor.files.map((file) => [file, `a copy of ${file}`])]);
  byId('new-dialog').showModal();
};
byId('create-file').onclick = async () => {
  try {
    const file = await post('create', { name: byId('new-name').value, like: byId('new-source').value });
    byId('new-dialog').close();
    await refresh();
    session.selected = null;
    await openFile(file);
  } catch (refusal) {
    setText(byId('new-problem'), refusal.message);
  }
};
byId('new-name').onkeydown = (press) => {
  if (press.key !== 'Enter') return;
  press.preventDefault();
  byId('create-file').click();
};

addEventListener('keydown', (press) => {
  const { key, target, shiftKey } = press;
  const typing = target.matches('textarea, input') && target.value !== target.defaultValue;
  if (!session.draft || !session.connected || typing || document.querySelector('dialog[open]')) return;
  const letter = (press.ctrlKey || press.metaKey) && !press.altKey ? key.toLowerCase() : '';
  if (letter === 'z' || letter === 'y') {
    press.preventDefault();
    byId(letter === 'y' || shiftKey ? 'redo' : 'undo').click();
  } else if (key === 'Delete' && target.matches('body, #stage')) {
    document.querySelector('#form [data-field=delete]')?.click();
  } else if (key === 'Escape' && target.matches('body, #stage')) {
    select(null);
  }
});

// The debugger keeps an unsaved change, but the user may not know that it is unsaved.
addEventListener('beforeunload', (leaving) => session.connected && session.draft?.saved === false && leaving.preventDefault());
