# Publishes the site to GitHub Pages at each push to main. It needs two settings of the repository:
#   Settings > Pages > Source: GitHub Actions
#   Settings > Secrets and variables > Actions > Variables: HANOI_GIT, the git address that you installed hanoi from
name: Publish

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4

      - name: Find hanoi's latest commit
        id: hanoi
        env:
          HANOI_GIT: ${{ vars.HANOI_GIT }}
        run: |
          commit=$(git ls-remote "${HANOI_GIT:?set the repository variable HANOI_GIT}" HEAD)
          echo "commit=${commit:0:40}" >> "$GITHUB_OUTPUT"

      - uses: actions/cache@v4
        id: cache
        with:
          path: ~/.cargo/bin/hanoi
          key: hanoi-${{ steps.hanoi.outputs.commit }}

      - name: Install hanoi
        if: steps.cache.outputs.cache-hit != 'true'
        env:
          HANOI_GIT: ${{ vars.HANOI_GIT }}
        run: |
          rustup update stable
          cargo install --locked --git "$HANOI_GIT" --rev ${{ steps.hanoi.outputs.commit }} hanoi-site

      - uses: actions/configure-pages@v5
        id: pages

      - run: hanoi build --base-url "${{ steps.pages.outputs.base_url }}"

      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist

      - uses: actions/deploy-pages@v4
        id: deploy
