# Publishes Find my bug on GitHub Pages. See docs/host.md.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions: {}

concurrency: pages

jobs:
  # A fork that has not asked for a site gets a notice, and no failed run.
  settings:
    runs-on: ubuntu-latest
    permissions:
      pages: read
    outputs:
      source: ${{ steps.ask.outputs.source }}
      address: ${{ steps.ask.outputs.address }}
    steps:
      - id: ask
        name: Ask whether Pages is switched on
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          source=$(gh api "repos/$GITHUB_REPOSITORY/pages" --jq .build_type) || source=none
          echo "source=$source" >> "$GITHUB_OUTPUT"
          address=$(gh api "repos/$GITHUB_REPOSITORY/pages" --jq .html_url) || address=
          echo "address=$address" >> "$GITHUB_OUTPUT"
          if [ "$source" != workflow ]; then
            echo "::notice title=Nothing was published::In Settings > Pages, set Source to GitHub Actions. Then run this workflow again."
          fi

  build:
    needs: settings
    if: needs.settings.outputs.source == 'workflow'
    runs-on: ubuntu-latest
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - name: Write the site
        env:
          ADDRESS: ${{ needs.settings.outputs.address }}
        run: python3 run.py site _site --base "$ADDRESS"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: _site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
