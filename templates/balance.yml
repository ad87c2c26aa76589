# Writes a balance report for every pull request, and fails when its gate does.
# Keep this file at .github/workflows/balance.yml, at the top of your repository.
name: Balance

on:
  pull_request:
  push:
    branches: [main, master]
  workflow_dispatch:

permissions:
  contents: read

env:
  # SET THIS: where to install Shakedown from. It is not on the npm registry. Give one of:
  #   a tarball from "npm pack" that you have committed    tools/shakedown-0.1.0.tgz
  #   the address of such a tarball                        https://<host>/<path>.tgz
  #   a git URL, with a tag or commit                      git+https://<host>/<path>.git#<commit>
  SHAKEDOWN_SOURCE: ''
  # A scenario, or a folder of them.
  SCENARIOS: .
  # To compare with an earlier report, commit a copy of its report.json under this name.
  BASELINE: baseline.json
  # The scenario that the workbench opens on. With no such file, it opens on the example.
  WORKBENCH: scenario.yaml
  # Set this to 'yes' to put the report and the workbench on GitHub Pages at each push, where anyone may read them.
  # First choose "GitHub Actions" as the source under Settings, Pages.
  PUBLISH: 'no'

jobs:
  report:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    outputs:
      published: ${{ steps.site.outcome == 'success' }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false

      - uses: actions/setup-node@v7
        with:
          node-version: 24
          package-manager-cache: false

      - name: Install Shakedown
        run: |
          # A bare name is refused: npm would fetch whatever package has that name.
          case "$SHAKEDOWN_SOURCE" in
            git+https://* | git+ssh://* | git+file://* | https://*) from="$SHAKEDOWN_SOURCE" ;;
            *.tgz | *.tar.gz)
              if [ ! -f "$SHAKEDOWN_SOURCE" ]; then
                echo "::error::SHAKEDOWN_SOURCE names a tarball that is not in the repository. Commit it, or correct the path."
                exit 1
              fi
              from="$(realpath -- "$SHAKEDOWN_SOURCE")"
              ;;
            *)
              echo "::error::Set SHAKEDOWN_SOURCE in .github/workflows/balance.yml to a git URL or a tarball of Shakedown."
              exit 1
              ;;
          esac
          mkdir -p "$RUNNER_TEMP/shakedown"
          cd "$RUNNER_TEMP/shakedown"
          echo '{ "private": true }' > package.json
          # npm 12 takes a git URL or a web address only when told to. "root" allows this one, and none that it names.
          npm install --no-audit --no-fund --allow-git=root --allow-remote=root "$from"

      - name: Write the report
        run: |
          flags=(--gate --out "$RUNNER_TEMP/report")
          if [ -e "$BASELINE" ]; then
            flags+=(--baseline "$BASELINE")
          else
            echo "::notice::There is no $BASELINE, so nothing is compared. Commit a report.json under that name."
          fi
          "$RUNNER_TEMP/shakedown/node_modules/.bin/shakedown" report "$SCENARIOS" "${flags[@]}"

      - name: Write the workbench beside it
        if: ${{ !cancelled() }}
        run: |
          flags=(--out "$RUNNER_TEMP/report/workbench.html")
          if [ -f "$WORKBENCH" ]; then
            flags+=("$WORKBENCH")
          fi
          if [ -f "$RUNNER_TEMP/report/index.html" ]; then
            "$RUNNER_TEMP/shakedown/node_modules/.bin/shakedown" workbench "${flags[@]}"
          fi

      - name: Show the summary
        if: ${{ !cancelled() }}
        run: |
          if [ -f "$RUNNER_TEMP/report/summary.md" ]; then
            cat "$RUNNER_TEMP/report/summary.md" >> "$GITHUB_STEP_SUMMARY"
          fi

      - name: Upload the report
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v7
        with:
          name: balance-report
          path: ${{ runner.temp }}/report
          if-no-files-found: ignore

      - name: Pack the site
        id: site
        if: ${{ env.PUBLISH == 'yes' && github.event_name != 'pull_request' }}
        uses: actions/upload-pages-artifact@v5
        with:
          path: ${{ runner.temp }}/report

  publish:
    needs: report
    if: ${{ needs.report.outputs.published == 'true' }}
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}workbench.html
    steps:
      - id: pages
        uses: actions/deploy-pages@v4
