import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { attempt } from '../../io/errors.js';

interface Process {
  readonly pid: number;
  readonly parent: number;
  readonly group: number;
  /** It has no terminal, and works in the case's folder: a daemon that the detector left. */
  readonly isStray: boolean;
}

/** Ends the process group that `leader` was started in. That is all of nearly every detector. */
export function endGroup(leader: number): void {
  if (process.platform !== 'win32') send(-leader, 'SIGKILL');
}

/** Also ends the descendants that have left the group. `folder` is the case's, which no other process works in. */
export function endTree(leader: number, folder: string): void {
  if (process.platform === 'win32') {
    spawnSync('taskkill', ['/pid', String(leader), '/t', '/f']);
    return;
  }
  // Each is stopped before any is killed: a stopped process can't fork, and a killed one's children lose their parent.
  send(-leader, 'SIGSTOP');
  const members = new Set([leader]);
  for (let known = 0; known < members.size; ) {
    known = members.size;
    for (const { pid, parent, group, isStray } of processes(folder)) {
      if (members.has(pid) || pid === process.pid || !(members.has(parent) || members.has(group) || isStray)) continue;
      send(pid, 'SIGSTOP');
      members.add(pid);
    }
  }
  members.delete(leader);
  for (const pid of [-leader, ...members]) send(pid, 'SIGKILL');
}

function send(pid: number, signal: NodeJS.Signals): void {
  try {
    process.kill(pid, signal);
  } catch {
    // It has ended already.
  }
}

function processes(folder: string): Process[] {
  if (existsSync('/proc/self/stat'))
    return readdirSync('/proc').flatMap((name) => (/^\d+$/.test(name) ? fromProc(name, folder) : []));
  const listed = spawnSync('ps', ['-A', '-o', 'pid=,ppid=,pgid='], { encoding: 'utf8' }).stdout ?? '';
  return Array.from(listed.matchAll(/(\d+) +(\d+) +(\d+)/g), ([, pid, parent, group]) => ({
    pid: Number(pid),
    parent: Number(parent),
    group: Number(group),
    isStray: false,
  }));
}

function fromProc(pid: string, folder: string): Process[] {
  const stat = attempt(() => readFileSync(`/proc/${pid}/stat`, 'utf8'), '');
  const [, parent, group, , terminal] = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  const isStray =
    terminal === '0' && `${attempt(() => readlinkSync(`/proc/${pid}/cwd`), '')}/`.startsWith(`${folder}/`);
  return stat === '' ? [] : [{ pid: Number(pid), parent: Number(parent), group: Number(group), isStray }];
}
