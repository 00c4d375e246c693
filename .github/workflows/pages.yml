# Publishes the site, with its PDFs, to GitHub Pages at each push to the default branch.
# It needs one setting of the repository: Settings > Pages > Source: GitHub Actions.
name: Publish

on:
  push:
    branches: ["**"]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

jobs:
  publish:
    # The filter under `on` cannot ask for the default branch's name.
    if: github.ref_name == github.event.repository.default_branch
    # This machine comes with Rust, and with the Chrome that prints the PDFs.
    runs-on: ubuntu-latest
    timeout-minutes: 30
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7

      # This finds the site's address, whether it is a user's site, a project's site or a custom domain.
      - uses: actions/configure-pages@v6
        id: pages

      - name: Build the site
        env:
          BASE_URL: ${{ steps.pages.outputs.base_url }}
        run: cargo run --locked -- build --pdf --base-url "$BASE_URL"

      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
          # Without this, `.well-known/` is left out.
          include-hidden-files: true

      - uses: actions/deploy-pages@v5
        id: deploy
