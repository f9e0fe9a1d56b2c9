# Publishes the browser page on GitHub Pages. In the repository's settings, set the source of Pages
# to "GitHub Actions". docs/web.md says what has been checked of this file.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    # Debian 12, with whose Emscripten the page is tested, and Node 20.
    container: node:20-bookworm
    steps:
      - uses: actions/checkout@v4
      - run: make -j"$(nproc)" setup-web web
      - run: mkdir site && cp build/web/index.html site/
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site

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
        uses: actions/deploy-pages@v4
