// CodeMirror, set up for `.odds` files. It is loaded only with the page that needs it.

import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { StreamLanguage, syntaxHighlighting } from '@codemirror/language';
import { setDiagnostics } from '@codemirror/lint';
import { EditorView, keymap, lineNumbers } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import type { Diagnostic } from '../../engine/protocol.ts';

const keywords = new Set(
  `and any bag break choose chooses deck dice die down else end figure flag for from function game
  goal headline if in input it kind measure mod not of opponent or position repeat return say table
  then times to up use usually where while with without`.split(/\s+/),
);

function oddsLanguage(functions: string[]): StreamLanguage<unknown> {
  return StreamLanguage.define({
    token(stream) {
      if (stream.match(/#.*/)) return 'comment';
      if (stream.match(/"[^"]*"?/)) return 'string';
      if (stream.match(/\d*d\d+\b|\d+(\.\d+)?%?/i)) return 'number';
      if (!stream.match(/\p{L}[\p{L}\d_]*/u)) stream.next();
      const word = stream.current().toLowerCase();
      if (stream.peek() === '(' && functions.includes(word)) return 'typeName';
      return keywords.has(word) ? 'keyword' : null;
    },
  });
}

export class Editor {
  private readonly view: EditorView;
  private isBeingSet = false;

  constructor(parent: HTMLElement, functions: string[], onChange: (text: string) => void) {
    this.view = new EditorView({
      parent,
      extensions: [
        lineNumbers(),
        history(),
        keymap.of([...defaultKeymap, ...historyKeymap]),
        oddsLanguage(functions),
        syntaxHighlighting(classHighlighter),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ 'aria-label': 'The rules of your game', tabindex: '0' }),
        EditorView.updateListener.of((update) => {
          if (update.docChanged && !this.isBeingSet) onChange(update.state.doc.toString());
        }),
      ],
    });
  }

  show(text: string): void {
    const { doc } = this.view.state;
    if (text === doc.toString()) return;
    this.isBeingSet = true;
    this.view.dispatch({ changes: { from: 0, to: doc.length, insert: text } });
    this.isBeingSet = false;
  }

  /** Underlines the word at each error, and nothing else. */
  mark(errors: Diagnostic[]): void {
    const { state } = this.view;
    const marks = errors.flatMap(({ span, plain }) => {
      if (!span) return [];
      const { line, column } = span;
      const row = state.doc.line(Math.min(Math.max(line, 1), state.doc.lines));
      const from = Math.max(Math.min(row.from + column - 1, row.to - 1), row.from);
      const to = state.wordAt(from)?.to ?? from;
      return {
        from,
        to: Math.min(Math.max(to, from + 1), row.to),
        severity: 'error' as const,
        message: plain,
      };
    });
    this.view.dispatch(setDiagnostics(state, marks));
  }

  close(): void {
    this.view.destroy();
  }
}
