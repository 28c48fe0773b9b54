import { beforeEach, expect, test } from 'vitest';
import { toastList } from '../../renderer/ui/toast-list.ts';

const messages = () => toastList.read().map(({ props }) => props.message);
const passing = (message, key) => toastList.add({ message, timeout: 2500 }, key);
const lasting = (message, key) => toastList.add({ message, timeout: 0 }, key);

beforeEach(toastList.clear);

test('a fourth toast pushes out the oldest', () => {
  for (const message of ['One', 'Two', 'Three', 'Four']) passing(message);
  expect(messages()).toEqual(['Four', 'Three', 'Two']);
});

test('notices that wait to be read outlast any number of passing toasts', () => {
  for (const message of ['A', 'B', 'C']) lasting(message);
  for (const message of ['One', 'Two', 'Three', 'Four']) passing(message);
  expect(messages()).toEqual(['Four', 'Three', 'Two', 'C', 'B', 'A']);
});

test('among notices alone, the oldest gives way', () => {
  for (const message of ['One', 'Two', 'Three', 'Four']) lasting(message);
  expect(messages()).toEqual(['Four', 'Three', 'Two']);
});

test('a toast is replaced where it stands, and removed, by its key', () => {
  lasting('1 MB', 'file');
  passing('Sent');
  lasting('2 MB', 'file');
  expect(messages()).toEqual(['Sent', '2 MB']);
  toastList.remove('file');
  expect(messages()).toEqual(['Sent']);
});
