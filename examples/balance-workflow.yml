# Copy to .github/workflows/balance.yml. Set the repository variable ODDSMITH_REPOSITORY to the
# owner/name of your copy of oddsmith, and ODDSMITH_REF to the commit or tag to hold the rules at.
name: balance
on: [pull_request]
permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/checkout@v4
        with:
          repository: ${{ vars.ODDSMITH_REPOSITORY }}
          ref: ${{ vars.ODDSMITH_REF }}
          path: .oddsmith
      - name: Check the balance numbers
        shell: bash
        run: |
          .oddsmith/scripts/run check balance.toml --baseline balance.lock.json \
            --junit balance.xml --format markdown | tee -a "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: balance-junit
          path: balance.xml
