# Copy to .github/workflows/balance.yml. Set the repository variable ODDSMITH_REPOSITORY to the
# owner/name of your copy of oddsmith, and ODDSMITH_REF to the tag of the release to hold the rules at.
# If that copy is private, put a token that may read it in the secret ODDSMITH_TOKEN.
name: balance
on: [pull_request]
permissions:
  contents: read
  pull-requests: write

jobs:
  check:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/checkout@v7
        with:
          ref: ${{ github.event.pull_request.base.sha }}
          path: .base
          persist-credentials: false
      - name: Install oddsmith
        env:
          GH_TOKEN: ${{ secrets.ODDSMITH_TOKEN || github.token }}
          GH_REPO: ${{ vars.ODDSMITH_REPOSITORY }}
          TAG: ${{ vars.ODDSMITH_REF }}
        run: |
          gh release download "$TAG" --pattern '*manylinux*x86_64.whl' --dir "$RUNNER_TEMP"
          pipx install "$RUNNER_TEMP"/oddsmith-*.whl
      - name: Show what moved since the base branch
        if: hashFiles('.base/balance.toml') != ''
        shell: bash
        run: |
          oddsmith diff .base/balance.toml balance.toml -o diff.md
          cat diff.md >>"$GITHUB_STEP_SUMMARY"
      - name: Post that on the pull request
        # A fork's token may not comment, so there the summary has to do.
        if: hashFiles('diff.md') != '' && !github.event.pull_request.head.repo.fork
        continue-on-error: true
        env:
          GH_TOKEN: ${{ github.token }}
          NUMBER: ${{ github.event.pull_request.number }}
        # GitHub takes 65,536 characters at most.
        run: |
          if (($(wc -c <diff.md) > 60000)); then
            head -c 60000 diff.md | sed '$d' >comment.md
            printf '\n\nThis is cut short. The summary of the run has all of it.\n' >>comment.md
          else
            cp diff.md comment.md
          fi
          gh pr comment "$NUMBER" --body-file comment.md --edit-last --create-if-none
      - name: Check the balance numbers
        if: ${{ !cancelled() }}
        shell: bash
        run: |
          oddsmith check balance.toml --baseline balance.lock.json \
            --junit balance.xml --format markdown | tee -a "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: balance-junit
          path: balance.xml
