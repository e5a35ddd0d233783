# Publishes the web page. In the repository's settings, set the source of Pages to GitHub Actions.
name: pages
on:
  push:
    branches: [main] # The default environment for Pages takes no tag.
  workflow_dispatch:
permissions:
  contents: read
concurrency: pages

jobs:
  build:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v3
      - run: scripts/web --build
      - uses: actions/upload-pages-artifact@v5
        with:
          path: build-web/site

  deploy:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
