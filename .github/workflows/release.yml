# Builds the packages for each system. For a tag, it puts them in a draft release. Set the repository
# variable PACKAGE_CONTACT to the `Name <address>` that the .deb files are to show.
name: release
on:
  push:
    tags: ['v*']
  workflow_dispatch:
permissions:
  contents: read

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A package needs the C library that it was built with, or a newer one.
          - {name: linux-x86-64, runner: ubuntu-24.04, container: 'debian:12'}
          - {name: linux-arm, runner: ubuntu-24.04-arm, container: 'debian:12'}
          - {name: macos, runner: macos-15, container: ''}
          - {name: windows, runner: ubuntu-24.04, container: 'debian:12'}
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    env:
      MACOSX_DEPLOYMENT_TARGET: '13.3'
      ODDSMITH_CONTACT: ${{ vars.PACKAGE_CONTACT }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - if: matrix.container != ''
        run: apt-get update && apt-get install -y bzip2 ca-certificates
      - uses: mamba-org/setup-micromamba@v3
      - if: matrix.name == 'windows'
        run: |
          scripts/package windows
          scripts/package python windows
      - if: matrix.name != 'windows'
        run: |
          scripts/package
          build-standalone/oddsmith check examples/balance.toml --baseline examples/balance.lock.json
          scripts/package python
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.name }}
          path: build-*/packages/*
          if-no-files-found: error

  try-on-windows:
    needs: package
    runs-on: windows-2025
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: windows
      - run: |
          Expand-Archive build-windows/packages/oddsmith-*.zip .
          Set-Location oddsmith-*
          ./oddsmith check examples/balance.toml --baseline examples/balance.lock.json
      - run: |
          pip install (Get-Item build-wheel-windows/packages/*.whl)
          python -c "import oddsmith; assert oddsmith.ask('dice', expression='d4', exact=True).stats['mean(total)'] == 2.5"

  draft:
    if: github.ref_type == 'tag'
    needs: try-on-windows
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          gh release create "$GITHUB_REF_NAME" build-*/packages/* --draft --verify-tag \
            --notes 'What is new, and how to upgrade, is in CHANGELOG.md.'
