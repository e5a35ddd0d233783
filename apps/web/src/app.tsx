import type { JSX } from 'preact';
import { changed } from './address.ts';
import { Announcements } from './announcements.tsx';
import { useCall } from './engine/use-call.ts';
import { pageOfTab, usePlace } from './navigation.ts';
import { GamePage } from './pages/game/game.tsx';
import { RosterPage } from './pages/game/roster.tsx';
import { AttackPage, DefensePage, VolleyPage } from './pages/legion/legion.tsx';
import { ModelPage } from './pages/model.tsx';
import { type Page, type PageProps, pages } from './pages/pages.ts';
import { MatchPage, UnitsPage, UpgradesPage } from './pages/units/units.tsx';

const ownViews: Record<string, (props: PageProps) => JSX.Element> = {
  legion: AttackPage,
  'legion-volley': VolleyPage,
  'legion-defense': DefensePage,
  units: UnitsPage,
  'legion-match': MatchPage,
  'legion-upgrades': UpgradesPage,
  game: GamePage,
  roster: RosterPage,
};

const tabs = [...new Set(pages.map((each) => each.tab))];

function Links(props: { label: string; links: [string, Page][]; current: Page }): JSX.Element {
  return (
    <nav aria-label={props.label} class={props.label.toLowerCase()}>
      {props.links.map(([text, page]) => (
        <a key={text} href={`#/${page.name}`} aria-current={page === props.current && 'page'}>
          {text}
        </a>
      ))}
    </nav>
  );
}

export function App(): JSX.Element {
  const { opened, page, edit } = usePlace();
  const { value: catalog, errors } = useCall({ kind: 'catalog' });
  const View = ownViews[page.name] ?? ModelPage;
  const siblings = pages.filter((each) => each.tab === page.tab);

  return (
    <>
      <header>
        <h1>oddsmith</h1>
        <Links
          label="Games"
          current={page}
          links={tabs.map((tab) => [tab, tab === page.tab ? page : pageOfTab(tab)])}
        />
      </header>
      <main>
        {siblings.length > 1 && (
          <Links
            label="Questions"
            current={page}
            links={siblings.map((each) => [each.title, each])}
          />
        )}
        {opened?.problem !== undefined && (
          <p class="failure" role="alert">
            This link cannot be opened. {opened.problem}
          </p>
        )}
        {!catalog && <p role="status">{errors?.[0]?.plain ?? 'Loading…'}</p>}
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
        oddsmith works on this device, and sends nothing anywhere. It has the{' '}
        <a href="LICENSE.txt">MIT licence</a>, and is built with{' '}
        <a href="NOTICES.txt">other libraries</a>, one of which asks for the{' '}
        <a href="source.tar.xz">source</a> to be here.
      </footer>
      <Announcements />
    </>
  );
}
