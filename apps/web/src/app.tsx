import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { changed, hashOf, type Place, placeIn, placeOfRollerLink } from './address.ts';
import { engine } from './engine/client.ts';
import type { Values } from './engine/protocol.ts';
import { useCall } from './engine/use-call.ts';
import { makeRoomFor } from './pages/drafts.ts';
import { GamePage } from './pages/game.tsx';
import { LegionPage } from './pages/legion.tsx';
import { ModelPage } from './pages/model.tsx';
import { legionPage, type Page, type PageProps, pages } from './pages/pages.ts';
import { MatchPage, UnitsPage } from './pages/units.tsx';
import { recall, remember } from './storage.ts';

const ownViews: Record<string, (props: PageProps) => JSX.Element> = {
  legion: LegionPage,
  units: UnitsPage,
  'legion-upgrades': UnitsPage,
  'legion-match': MatchPage,
  game: GamePage,
};

/** As it was last edited. */
function placeOf(page: Page): Place {
  const hash = recall(page.name);
  return { page: page.name, values: hash === undefined ? page.start : placeIn(hash).values };
}

interface Opened {
  place: Place;
  problem?: string;
}

async function open(hash: string): Promise<Opened> {
  const usual = placeOf(pages.find((each) => each.name === recall('last page')) ?? legionPage);
  if (hash.length <= '#/'.length) return { place: usual };
  if (!hash.startsWith('#/')) {
    const { value, failure } = await engine.call({ kind: 'link', link: hash });
    return value
      ? { place: placeOfRollerLink(value.scenarios) }
      : { place: usual, problem: failure?.message };
  }
  const place = placeIn(hash);
  const page = pages.find((each) => each.name === place.page);
  if (!page) return { place: usual, problem: `there is no page '${place.page.slice(0, 40)}'` };
  return { place: hash.includes('?') ? place : placeOf(page) };
}

function Links(props: { label: string; links: [string, Page, boolean][] }): JSX.Element {
  return (
    <nav aria-label={props.label} class={props.label.toLowerCase()}>
      {props.links.map(([text, page, isCurrent]) => (
        <a key={page.name} href={`#/${page.name}`} aria-current={isCurrent ? 'page' : undefined}>
          {text}
        </a>
      ))}
    </nav>
  );
}

export function App(): JSX.Element {
  const [opened, setOpened] = useState<Opened>();
  const { value: catalog, failure } = useCall({ kind: 'catalog' });

  useEffect(() => {
    const follow = (): void => void open(location.hash).then(setOpened);
    follow();
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);

  // Browsers limit how often the address may change. A damaged one is left there, to be mended.
  useEffect(() => {
    if (!opened || opened.problem !== undefined) return undefined;
    const hash = location.hash;
    const timer = setTimeout(() => {
      if (location.hash === hash) history.replaceState(null, '', hashOf(opened.place));
    }, 150);
    return () => clearTimeout(timer);
  }, [opened]);

  const page = pages.find((each) => each.name === opened?.place.page) ?? legionPage;
  useEffect(() => {
    document.title = `${page.tab === page.title ? '' : `${page.title}, `}${page.tab}: oddsmith`;
  }, [page]);

  const edit = (next: (values: Values) => Values): void => {
    setOpened((before) => {
      const values = before?.place.values ?? {};
      const place = { page: page.name, values: next(values) };
      if (makeRoomFor(page.name, values, place.values)) remember(page.name, hashOf(place));
      remember('last page', page.name);
      return { place };
    });
  };
  const View = ownViews[page.name] ?? ModelPage;
  const tabs = pages.filter((each, i) => each.tab !== pages[i - 1]?.tab);
  const siblings = pages.filter((each) => each.tab === page.tab);

  return (
    <>
      <header>
        <h1>oddsmith</h1>
        <Links label="Games" links={tabs.map((each) => [each.tab, each, each.tab === page.tab])} />
      </header>
      <main>
        {siblings.length > 1 && (
          <Links
            label="Questions"
            links={siblings.map((each) => [each.title, each, each === page])}
          />
        )}
        {opened?.problem !== undefined && (
          <p class="failure" role="alert">
            This link cannot be opened: {opened.problem}
          </p>
        )}
        {!catalog && <p role="status">{failure?.message ?? 'Loading…'}</p>}
        {catalog && <style>{catalog.chart_style}</style>}
        {catalog && opened && (
          <View
            key={page.name}
            page={page}
            catalog={catalog}
            values={opened.place.values}
            change={(changes) => edit((values) => changed(values, changes))}
            replace={(values) => edit(() => values)}
          />
        )}
      </main>
      <footer class="hint">
        <a href="LICENSE.txt">MIT licence</a>; built with <a href="NOTICES.txt">other libraries</a>,
        one of which asks for the <a href="source.tar.xz">source</a> to be here.
      </footer>
    </>
  );
}
