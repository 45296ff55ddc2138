// Lists the members of a crowd that are in the selected state, and follows one.
import { get } from './api.js';
import { byId, element, number, onPick, setText, showList } from './dom.js';
import { standingQuestion } from './question.js';
import { command, draw, followMember, isRecording, onDraw, selectedState, session, showMachine, shown } from './session.js';

const FIRST_MEMBERS = 24;

/** Whose members are listed, and how many of them at most. */
let listed = null;

const selection = () => JSON.stringify([shown().machine, session.selected]);

const ask = standingQuestion('members', (answer) => {
  showList(byId('members'), answer?.ids ?? [], () => element('button', ''), (button, id) => {
    setText(button, id);
    const crowd = shown().machine;
    onPick(button, () => followMember(crowd, id));
  });
  const count = answer?.ids && `${number(answer.ids.length)} of ${number(answer.total)}`;
  setText(byId('members-note'), answer?.problem ?? count ?? '');
  byId('more-members').hidden = !(answer?.total > answer?.ids?.length);
});

/** Returns the crowd and id of the machine shown, if it is a followed member. */
const followed = ({ followed: all, machine }) => all.find(({ crowd, member }) => `${crowd} #${member}` === machine?.name);

onDraw((view) => {
  const wanted = listed?.of === selection() && selectedState() >= 0;
  const past = !isRecording(view) && session.at !== null;
  ask(wanted && !past ? { ...shown(), state: session.selected, most: listed.most } : null);
  if (!wanted || past) setText(byId('members-note'), wanted ? 'Members are not kept for past ticks.' : '');
  byId('member-field').hidden = !view.machine?.crowd || Boolean(session.draft);
  byId('follow-one').hidden = !view.machine?.crowd || !view.machine.active.length || past;
  byId('unfollow').hidden = !followed(view);
});

byId('list-members').onclick = () => {
  listed = { of: selection(), most: FIRST_MEMBERS };
  draw();
};
byId('more-members').onclick = () => {
  listed.most *= 4;
  draw();
};
byId('member').onkeydown = async ({ key, target }) => {
  if (key !== 'Enter') return;
  await followMember(shown().machine, target.value.trim().replace('#', ''));
  target.value = '';
};
byId('follow-one').onclick = async () => {
  const { active, name } = session.view.machine;
  const state = session.chart.outline.states[active.includes(selectedState()) ? selectedState() : active[0]].name;
  const { ids } = await get('members', { ...shown(), state, most: 1 });
  if (ids.length) await followMember(name, ids[0]);
};
byId('unfollow').onclick = async () => {
  const { crowd, member } = followed(session.view);
  await showMachine(crowd);
  await command('follow', { machine: crowd, member, on: false });
};
